import type { CheckOptions, CheckVerdict } from '../check-result';
import type { ReadText } from '../choose-list';
import { hear, type Case, type Hearing } from '../hearing';
import { Refusal } from '../refusal';

/** The reading that was picked, with what it takes to try others. */
export interface Trial {
  readonly text: ReadText;
  readonly heard: Hearing;
  readonly options: CheckOptions;
  /** The places of the first and last move among the clauses. */
  readonly first: number;
  readonly last: number;
}

/** The verdict under other options or on other moves, if there is one and it differs. */
export function otherVerdict(
  { heard, options }: Trial,
  change: CheckOptions,
  other: () => Case = () => heard,
): CheckVerdict | undefined {
  try {
    const { verdict } = hear(other(), { ...options, ...change }).judgement;
    return verdict === heard.judgement.verdict ? undefined : verdict;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const isSolved = (verdict?: CheckVerdict): verdict is 'optimal' | 'solved' =>
  verdict === 'optimal' || verdict === 'solved';
