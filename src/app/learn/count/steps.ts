/** One screen of the Count page. A step with no `idea` asks the pupil to predict the last row. */
export interface Step {
  /** The number of disks in the picture. */
  readonly disks: number;
  /** The number of disks in each row of the table. */
  readonly rows: readonly number[];
  readonly idea?: 'recurrence' | 'formula' | 'induction' | 'shortest' | 'legend';
  /** The small tower's moves, as a formula. */
  readonly small?: string;
  readonly equation?: string;
}

export function fewest(disks: number): bigint {
  return 2n ** BigInt(disks) - 1n;
}

const rows = [1, 2, 3, 4, 5];
const proof = { disks: 5, rows };

export const STEPS: readonly Step[] = [
  ...rows.slice(1).map((disks) => ({ disks, rows: rows.slice(0, disks) })),
  { ...proof, idea: 'recurrence', small: 'M(n − 1)', equation: 'M(n) = 2 × M(n − 1) + 1' },
  { ...proof, idea: 'formula', small: 'M(n − 1)', equation: 'M(n) = 2ⁿ − 1' },
  { ...proof, idea: 'induction', small: '2ⁿ − 1', equation: '(2ⁿ − 1) + 1 + (2ⁿ − 1) = 2ⁿ⁺¹ − 1' },
  { ...proof, idea: 'shortest', small: 'M(n − 1)', equation: 'M(n) ≥ 2 × M(n − 1) + 1' },
  { disks: 16, rows: [5, 10, 20, 30, 64], idea: 'legend', equation: 'M(64) = 2⁶⁴ − 1' },
];
