import { classicPuzzle, solve } from 'ngx-hanoi/core';
import { firstCall, lastStepOf, movesMade, nameOf, stackAt, stepOfMove } from './calls';

/** What a debugger would see of the real recursion: the stack and the moves made, at each stop. */
function trace(disks: number) {
  const stops: { stack: string[]; moves: number }[] = [];
  let moves = 0;
  const call = (callers: string[], n: number, from: string, to: string, via: string) => {
    const stack = [...callers, `solve(${n}, ${from}, ${to}, ${via})`];
    stops.push({ stack, moves });
    if (n > 1) call(stack, n - 1, from, via, to);
    stops.push({ stack, moves: ++moves });
    if (n === 1) return;
    call(stack, n - 1, via, to, from);
    stops.push({ stack, moves });
  };
  call([], disks, 'A', 'C', 'B');
  return stops;
}

describe('the steps of the lesson', () => {
  const stacksOf = (disks: number) =>
    Array.from({ length: lastStepOf(firstCall(disks)) + 1 }, (_, step) => stackAt(disks, step));

  it('are those of the real recursion', () => {
    for (let disks = 1; disks <= 7; disks++) {
      const stops = stacksOf(disks).map((stack) => ({
        stack: stack.map(nameOf),
        moves: movesMade(stack.at(-1)!),
      }));
      expect(stops).toEqual(trace(disks));
    }
  });

  it('add or remove one frame at most', () => {
    const depths = stacksOf(6).map(({ length }) => length);
    expect(depths.slice(0, 7)).toEqual([1, 2, 3, 4, 5, 6, 6]);
    const changes = depths.slice(1).map((depth, step) => depth - depths[step]);
    expect(new Set(changes)).toEqual(new Set([-1, 0, 1]));
  });

  it("make each of the solver's moves at the step that is named for it", () => {
    const { start, goals } = classicPuzzle(5);
    [...solve(start, goals[0])].forEach((move, index) => {
      const frame = stackAt(5, stepOfMove(5, index + 1)).at(-1);
      expect(frame).toEqual(jasmine.objectContaining({ ...move, stage: 'move' }));
    });
    expect(stepOfMove(5, 0)).toBe(0);
  });
});
