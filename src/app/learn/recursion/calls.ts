import { innerCalls, rootCall, type TowerCall } from 'ngx-hanoi/core';

/** The calls in progress as a move is made, outermost first. Before any move, only the first call. */
export function stackAt(disks: number, step: number): TowerCall[] {
  const stack = [rootCall(disks)];
  for (let call = stack[0]; step > 0 && step !== stepOf(call); stack.push(call)) {
    call = innerCalls(call)[step < stepOf(call) ? 0 : 1];
  }
  return stack;
}

/** The step at which a call makes its own move. */
export function stepOf(call: TowerCall): number {
  return Number(call.moveNumber);
}

export function nameOf({ disk, from, to }: TowerCall): string {
  return `solve(${disk}, ${from}, ${to})`;
}
