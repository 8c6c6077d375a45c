import * as core from 'ngx-hanoi/core';

describe('a function for three pegs', () => {
  const puzzle = core.towerPuzzle(3, { pegs: 4, rule: 'any' });
  const { start, goals } = puzzle;
  const toD = { from: 'A', to: 'D' } as const;
  const calls: [instead: string, call: () => unknown][] = [
    ['engineOf(puzzle).movesLeft', () => core.distance(start, goals[0])],
    ['engineOf(puzzle).movesLeft', () => core.distance(core.tower(3, 'E'), start)],
    ['engineOf(puzzle).solve', () => core.solve(start, goals[0])],
    ['engineOf(puzzle).waypoints', () => core.waypoints(start, goals[0])],
    ['engineOf(puzzle).hint', () => core.findHint(start, goals)],
    ['engineOf(puzzle).nearestGoal', () => core.nearestGoal(start, goals)],
    ['engineOf(puzzle).', () => core.classicEngine(puzzle)],
    ['legalMovesOn(', () => core.legalMoves(goals[0])],
    ['layoutOf(rules)', () => core.applyMove(start, toD)],
    ['layoutOf(rules)', () => core.applyMove(goals[0], { from: 'A', to: 'B' })],
    ['reviewGame(', () => core.reviewMoves(start, goals, [])],
    ['reviewGame(', () => core.reviewMoves(start, core.tower(3, 'C'), [toD])],
    ['parsePositionOn(', () => core.parsePosition('abd')],
  ];
  for (const [index, [instead, call]] of calls.entries()) {
    it(`refuses D or E, and names ${instead} (${index})`, () =>
      expect(call).toThrowMatching(({ message }) => message.includes(instead)));
  }

  it('leaves the right answer to the engine', () => {
    const moves: Record<core.Peg, number> = { A: 0, B: 0, C: 0, D: 0, E: 0 };
    for (const { to } of core.engineOf(puzzle).solve(start)) moves[to]++;
    expect(moves).toEqual({ A: 0, B: 1, C: 1, D: 3, E: 0 });
  });
});
