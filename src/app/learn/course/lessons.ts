import type { Peg } from 'ngx-hanoi/core';

/**
 * How much help a guided round gives: `ask` asks where each disk must go, `remind` states the plan,
 * and `alone` gives only the goal.
 */
export type Support = 'ask' | 'remind' | 'alone';

export interface Task {
  readonly start: string;
  /** The goal peg. */
  readonly home: Peg;
}

/** How a round is guided. */
export interface Guidance {
  /** The level of support at the start of the round. */
  readonly support: Support;
  /** The round ends after this many moves, even if the puzzle is not solved. */
  readonly moves?: number;
  /** A question before the first move: where the largest disk goes, or which disk that is. */
  readonly opening?: 'home' | 'largest';
  /** Shows the three steps: free, move, rebuild. */
  readonly showsPlan?: boolean;
  /** Asks the pupil to spot that disk 1 always circles the pegs in one direction. */
  readonly findsRound?: boolean;
}

export interface Lesson {
  /** The lesson's key in saves and in the texts. */
  readonly id: LessonId;
  /** The guided round that opens the lesson. */
  readonly intro?: Task & Guidance;
  /** Puzzles to solve unaided. Each retry takes the next, so it cannot be played from memory. */
  readonly tests: readonly Task[];
}

export const LESSON_IDS = [
  'one',
  'two',
  'three',
  'first-move',
  'four',
  'to-b',
  'middle',
  'five',
  'six',
] as const;

export type LessonId = (typeof LESSON_IDS)[number];

/** The guided round after a failed test. 15 moves solve any position of four disks. */
export const PRACTICE: Guidance = { support: 'ask', moves: 15, showsPlan: true };

const towers = (disks: number, ...trips: `${Peg}${Peg}`[]): Task[] =>
  trips.map(([from, home]) => ({ start: from.repeat(disks), home: home as Peg }));

export const LESSONS: readonly Lesson[] = [
  { id: 'one', intro: { start: 'A', home: 'C', support: 'alone' }, tests: [] },
  { id: 'two', intro: { start: 'AA', home: 'C', support: 'ask' }, tests: [] },
  {
    id: 'three',
    intro: { start: 'AAA', home: 'C', support: 'ask', showsPlan: true },
    tests: towers(3, 'BC', 'CA'),
  },
  {
    id: 'first-move',
    intro: { start: 'AAAA', home: 'C', support: 'ask', moves: 1, opening: 'home' },
    tests: towers(3, 'BA', 'AC'),
  },
  {
    id: 'four',
    intro: { start: 'AAAA', home: 'C', support: 'remind', moves: 8, showsPlan: true },
    tests: towers(4, 'BC', 'CA', 'BA'),
  },
  {
    id: 'to-b',
    intro: {
      start: 'AAA',
      home: 'B',
      support: 'remind',
      moves: 4,
      opening: 'home',
      showsPlan: true,
    },
    tests: towers(3, 'CB', 'AB'),
  },
  {
    id: 'middle',
    intro: { start: 'CBAC', home: 'C', support: 'ask', moves: 2, opening: 'largest' },
    tests: ['ABCA', 'BCAC', 'ACBB', 'BACA'].map((start) => ({ start, home: 'C' })),
  },
  {
    id: 'five',
    intro: { start: 'AAAAA', home: 'C', support: 'alone', moves: 8, findsRound: true },
    // On each of these, disk 1 goes the same way round as it did in the guided round.
    tests: towers(5, 'CB', 'BA'),
  },
  { id: 'six', tests: towers(6, 'AC', 'AB', 'BC') },
];
