import {
  engineOf,
  layoutOf,
  parseRules,
  seeded,
  type Position,
  type Puzzle,
  type Rules,
} from 'ngx-hanoi/core';

/** The generator looks at every start, so it needs fewer disks than a game may have. */
export const MAX_GENERATED_DISKS: Record<Rules['pegs'], number> = { 3: 8, 4: 7, 5: 6 };
/** About how many pairs of start and goal to search. If there are more, goals are sampled. */
const MAX_PAIRS = 150_000;

export interface GeneratorOptions extends Rules {
  readonly count: number;
  readonly disks: number;
  /** The range of the puzzles' minimum numbers of moves. */
  readonly shortest: number;
  readonly longest: number;
  readonly ending: 'tower' | 'spread';
  readonly seed: number;
}

/**
 * Generates different puzzles whose lengths rise evenly through the range. It returns fewer than
 * `count` if it finds no more. The same options always give the same puzzles.
 */
export function generate(options: GeneratorOptions): Puzzle[] {
  const { count, shortest, longest } = options;
  const random = seeded(options.seed);
  const draw = <T>(pool: T[]): T => pool.splice(Math.floor(random() * pool.length), 1)[0];
  const rules = parseRules(options);
  const positions = positionsOf(options);
  const goals = positions.filter(
    (goal) => (new Set(goal).size === 1) === (options.ending === 'tower'),
  );

  const byLength = new Map<number, Puzzle[]>();
  for (let pairs = 0; pairs < MAX_PAIRS && goals.length > 0; pairs += positions.length) {
    const aim = { goals: [draw(goals)], ...(rules && { rules }) };
    const engine = engineOf({ start: positions[0], ...aim });
    for (const start of positions) {
      const length = Number(engine.movesLeft(start));
      if (length === 0 || length < shortest || length > longest) continue;
      const pool = byLength.get(length) ?? [];
      pool.push({ start, ...aim });
      byLength.set(length, pool);
    }
  }

  const [least, most] = [Math.min(...byLength.keys()), Math.max(...byLength.keys())];
  const picks: { length: number; puzzle: Puzzle }[] = [];
  while (picks.length < count && byLength.size > 0) {
    const wanted = least + ((most - least) * picks.length) / Math.max(count - 1, 1);
    const [length, pool] = [...byLength].reduce((best, other) =>
      Math.abs(other[0] - wanted) < Math.abs(best[0] - wanted) ? other : best,
    );
    picks.push({ length, puzzle: draw(pool) });
    if (pool.length === 0) byLength.delete(length);
  }
  return picks.sort((one, other) => one.length - other.length).map(({ puzzle }) => puzzle);
}

function positionsOf({ disks, ...rules }: GeneratorOptions): Position[] {
  const { pegs } = layoutOf(rules);
  let positions = [''];
  for (let disk = 0; disk < disks; disk++) {
    positions = positions.flatMap((position) => pegs.map((peg) => position + peg));
  }
  return positions as Position[];
}
