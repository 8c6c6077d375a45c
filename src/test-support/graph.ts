// A second opinion on the rules, which shares no code with the engine.

export function allPositions(disks: number): string[] {
  if (disks === 0) return [''];
  return allPositions(disks - 1).flatMap((rest) => ['A', 'B', 'C'].map((peg) => peg + rest));
}

/** The position after a move, or null if it is illegal. */
export function step(position: string, from: string, to: string): string | null {
  const letters = [...position];
  for (let index = letters.length - 1; index >= 0; index--) {
    if (letters[index] === to) return null;
    if (letters[index] === from) {
      letters[index] = to;
      return letters.join('');
    }
  }
  return null;
}

export function neighbours(position: string): string[] {
  return ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'].flatMap(
    ([from, to]) => step(position, from, to) ?? [],
  );
}

/** Breadth-first search. */
export function distancesFrom(start: string): Map<string, number> {
  const distances = new Map([[start, 0]]);
  for (const [position, moves] of distances) {
    for (const next of neighbours(position))
      if (!distances.has(next)) distances.set(next, moves + 1);
  }
  return distances;
}

/** The textbook solution, as in `['AB', 'AC', 'BC']`. */
export function towerMoves(disks: number, from = 'A', to = 'C', via = 'B'): string[] {
  if (disks === 0) return [];
  return [
    ...towerMoves(disks - 1, from, via, to),
    from + to,
    ...towerMoves(disks - 1, via, to, from),
  ];
}
