import type { DoubtNote } from '../check-note';
import type { CheckVerdict } from '../check-note';
import type { CheckDoubt, CheckOptions } from '../check-result';
import type { ReadText } from '../choose-list';
import { hear, type Case, type Hearing } from '../hearing';
import { orRefusal, Refusal } from '../refusal';

/** The reading that was picked, with what it takes to try others. */
export interface Trial {
  readonly text: ReadText;
  readonly heard: Hearing;
  readonly options: CheckOptions;
  /** The places of the first and last move among the clauses. */
  readonly first: number;
  readonly last: number;
}

/** A doubt before it is worded. Its line is its note's. */
export type Doubt = Pick<CheckDoubt, 'option' | 'change'> & { readonly note: DoubtNote };

/** The verdict under other options or on other moves, if there is one and it differs. */
export function otherVerdict(
  { heard, options }: Trial,
  change: CheckOptions,
  other: () => Case = () => heard,
): CheckVerdict | undefined {
  const found = orRefusal(() => hear(other(), { ...options, ...change }).judgement);
  return found instanceof Refusal || found.verdict === heard.judgement.verdict
    ? undefined
    : found.verdict;
}

export const isSolved = (verdict?: CheckVerdict): verdict is 'optimal' | 'solved' =>
  verdict === 'optimal' || verdict === 'solved';
