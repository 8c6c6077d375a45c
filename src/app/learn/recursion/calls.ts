import { innerCalls, PEGS, rootCall, type TowerCall } from 'ngx-hanoi/core';

/**
 * A recursive call, and the step at which it begins. A call takes one step to begin, one to move
 * its disk and, if it made other calls, one to return. So no step adds or removes more than one
 * frame.
 */
export interface Call extends TowerCall {
  readonly firstStep: number;
}

export type Stage = 'begin' | 'firstCall' | 'move' | 'secondCall' | 'return';

export interface Frame extends Call {
  readonly stage: Stage;
}

export function firstCall(disks: number): Call {
  return { ...rootCall(disks), firstStep: 0 };
}

export function callsOf(call: Call): Call[] {
  const firstSteps = [call.firstStep + 1, moveStepOf(call) + 1];
  return innerCalls(call).map((inner, index) => ({ ...inner, firstStep: firstSteps[index] }));
}

export function lastStepOf({ disk, firstStep }: Call): number {
  return firstStep + stepCount(disk) - 1;
}

export function nameOf({ disk, from, to }: Call): string {
  const via = PEGS.find((peg) => peg !== from && peg !== to);
  return `solve(${disk}, ${from}, ${to}, ${via})`;
}

/** The calls in progress at a step, outermost first. */
export function stackAt(disks: number, step: number): Frame[] {
  const stack: Frame[] = [];
  let call: Call | undefined = firstCall(disks);
  while (call) {
    stack.push({ ...call, stage: stageOf(call, step) });
    call = callsOf(call).find((inner) => inner.firstStep <= step && step <= lastStepOf(inner));
  }
  return stack;
}

/** How many moves have been made when this frame is on top of the stack. */
export function movesMade({ disk, moveNumber, stage }: Frame): number {
  const half = 2 ** (disk - 1);
  if (stage === 'begin') return Number(moveNumber) - half;
  return Number(moveNumber) + (stage === 'return' ? half - 1 : 0);
}

/** The step that makes a move. Moves count from 1, and move 0 is the start. */
export function stepOfMove(disks: number, move: number): number {
  if (move === 0) return 0;
  let call = firstCall(disks);
  while (Number(call.moveNumber) !== move) call = callsOf(call)[move < call.moveNumber ? 0 : 1];
  return moveStepOf(call);
}

/** The steps in a call: two for one disk, and otherwise those of its two inner calls plus three. */
function stepCount(disks: number): number {
  return disks === 0 ? 0 : 5 * 2 ** (disks - 1) - 3;
}

function moveStepOf({ disk, firstStep }: Call): number {
  return firstStep + stepCount(disk - 1) + 1;
}

function stageOf(call: Call, step: number): Stage {
  if (step === call.firstStep) return 'begin';
  if (step < moveStepOf(call)) return 'firstCall';
  if (step === moveStepOf(call)) return 'move';
  return step < lastStepOf(call) ? 'secondCall' : 'return';
}
