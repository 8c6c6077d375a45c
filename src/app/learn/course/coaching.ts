import type { DiskMove, Peg } from 'ngx-hanoi/core';
import type { Support } from './lessons';

/** After this many right answers or moves, the support drops by one level. */
const RIGHTS_TO_FADE = 5;
const SLIPS_TO_RETURN = 2;

/** The pupil's recent right and wrong answers, which decide how much support the lesson gives. */
export interface Coaching {
  readonly support: Support;
  readonly rights: number;
  readonly slips: number;
  /** The pupil knows where this disk and all larger ones must go, so they are not asked about. */
  readonly known: number;
}

/** A question that the pupil answers by choosing a peg. */
export interface Question {
  readonly kind: 'home' | 'largest' | 'clear' | 'round';
  /** The move that the question is about, from `Tutor.chain`. */
  readonly link: DiskMove;
  readonly answer: Peg;
}

export function beginCoaching(support: Support): Coaching {
  return { support, rights: 0, slips: 0, known: Infinity };
}

export function afterRight(coaching: Coaching): Coaching {
  const { support, rights } = coaching;
  if (rights + 1 < RIGHTS_TO_FADE) return { ...coaching, rights: rights + 1 };
  return { ...coaching, support: support === 'ask' ? 'remind' : 'alone', rights: 0, slips: 0 };
}

export function afterSlip(coaching: Coaching): Coaching {
  const slips = coaching.slips + 1;
  const returns = slips >= SLIPS_TO_RETURN && coaching.support !== 'ask';
  return returns ? beginCoaching('ask') : { ...coaching, slips };
}
