import { counted, type DiskMove, type Peg } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';
import type { LessonId } from './lessons';

export type TwoSentences = readonly [string, string];

interface LessonTexts {
  readonly title: string;
  /** The instruction in the guided round while its support is `alone`. */
  readonly alone?: string;
  /** The takeaway, shown after the guided round or, in a lesson without one, after the test. */
  readonly done: TwoSentences;
}

const lessons: Record<LessonId, LessonTexts> = {
  one: {
    title: 'One disk',
    alone: 'Tap the disk, then tap peg C.',
    done: ['You did it!', 'Disks move one at a time, from the top of a peg.'],
  },
  two: {
    title: 'Two disks',
    done: ['A disk never goes on a smaller one.', 'So the small disk waits on the spare peg.'],
  },
  three: {
    title: 'Three disks',
    done: ['Free the largest, move it, rebuild.', 'That plan moves a tower of any size.'],
  },
  'first-move': {
    title: 'The first move',
    done: ['You never have to guess.', 'Start at the largest disk, and ask your way up to disk 1.'],
  },
  four: {
    title: 'Four disks',
    done: [
      'Disk 4 is home, and a tower of three is left.',
      'Every tower has a smaller one inside it.',
    ],
  },
  'to-b': {
    title: 'A tower to B',
    done: ['The plan works for any peg.', 'This time C was the spare one.'],
  },
  middle: {
    title: 'From the middle',
    done: [
      'The plan works from any position.',
      'Find the largest disk that is not home, and free it.',
    ],
  },
  five: {
    title: 'Five, and a shortcut',
    alone: 'Play on, and watch where disk 1 goes.',
    done: [
      'Disk 1 always goes round one way.',
      'Odd towers send it to the goal first, even ones to the spare peg.',
    ],
  },
  six: {
    title: 'Six, on your own',
    done: [
      'You moved six disks!',
      'Any tower is a smaller tower, one disk, and the smaller tower again.',
    ],
  },
};

export const COURSE_TEXTS = defineTexts('course', {
  lessons,
  lessonOf: (lesson: number, count: number): string => `Lesson ${lesson} of ${count}`,
  done: 'Done',
  startOver: 'Start this lesson over',
  nextLesson: 'Next lesson',
  toClassic: 'Play Classic',
  testMe: 'Test me now',
  lost: 'I am lost',
  onwardFrom: {
    intro: 'Now try it alone',
    test: 'Show my first mistake',
    mistake: 'Guide me from here',
    practice: 'Try again alone',
  },
  plan: { free: 'Free the largest', move: 'Move it', rebuild: 'Rebuild' },
  howToAnswer: (hasKeys: boolean): string =>
    `Answer by tapping a peg${hasKeys ? ' or typing its letter' : ''}.`,
  howToMove: (hasKeys: boolean): string =>
    hasKeys
      ? 'Drag a disk, tap two pegs, or type their letters.'
      : 'Drag a disk, or tap its peg and then another.',

  test: {
    task: (home: Peg): string => `On your own, bring all the disks to ${home}.`,
    passMark: (moves: number): string => `You pass with ${moves} moves or fewer.`,
    pastPassMark: (moves: number): string =>
      `This try needs over ${moves} moves. Play on, or ask for help.`,
  },
  passed: (moves: number, minimum: number): TwoSentences => [
    moves === minimum
      ? `${moves} moves, the fewest possible.`
      : `${moves} moves, and the fewest is ${minimum}.`,
    'You did it on your own!',
  ],
  missed: (moves: number, passMark: number): TwoSentences => [
    `You got there, in ${counted(moves, 'move')}.`,
    `Let’s find out how to do it in ${passMark} or fewer.`,
  ],
  practised: ['That is the way.', 'Now try a different one on your own.'] as TwoSentences,
  marks: {
    aims: (aims: readonly DiskMove[]): string =>
      `Marked: ${aims.map(({ disk, to }) => `disk ${disk} to ${to}`).join(', ')}.`,
    bracket: (largest: number): string =>
      `In brackets: ${largest > 1 ? `the small tower, disks 1 to ${largest}` : 'disk 1'}.`,
    arrows: (played: string, best: string): string =>
      `You played ${played}. The best move was ${best}.`,
  },

  goal: (home: Peg, disks: number): string =>
    `The ${disks > 1 ? 'tower' : 'disk'} goes to ${home}.`,
  right: 'Right!',
  alone: 'Your move.',
  mustGo: ({ disk, to }: DiskMove): string => `Disk ${disk} must go to ${to}.`,
  isFree: ({ disk }: DiskMove): string => `Disk ${disk} is free now.`,
  isHome: (disk: number): string => `Disk ${disk} is home.`,
  moveIt: ({ disk, to }: DiskMove): string => `Move disk ${disk} to ${to}.`,
  carryTo: (peg: Peg): string => `Carry the small tower to ${peg}.`,
  roundSoFar: 'Disk 1 has gone from A to C, to B, to A.',
  ownTurn: ['Disk 1 takes every second turn.', 'Move disk 1 on, round A, C, B.'] as TwoSentences,
  otherTurn: ['Now disk 1 rests.', 'Make the only move without disk 1.'] as TwoSentences,
  findFirst: 'Work out the first move, from the largest disk up.',
  bracketed: 'In brackets: the small tower.',
  moveToItsPeg: ({ disk }: DiskMove): string => `Move disk ${disk} where it must go.`,
  inItsWay: ({ disk }: DiskMove, larger: DiskMove): string =>
    `Disk ${larger.disk} must go to ${larger.to}, and disk ${disk} is in its way.`,
  wholeQuestion: ({ disk }: DiskMove, larger: DiskMove): string =>
    `If disk ${larger.disk} goes to ${larger.to}, where must disk ${disk} go?`,
  questions: {
    home: ({ disk }: DiskMove): string => `Where must disk ${disk} go?`,
    largest: ({ to }: DiskMove): string => `Where is the largest disk that is not yet on ${to}?`,
    clear: ({ disk }: DiskMove): string => `So where must disk ${disk} go?`,
    round: ({ disk }: DiskMove): string => `Where will disk ${disk} go next?`,
  },
  slips: {
    blocks: (disk: number, larger: DiskMove): string =>
      `Disk ${larger.disk} needs ${larger.to}, and cannot go on top of disk ${disk}.`,
    covers: (disk: number, larger: DiskMove): string =>
      `On ${larger.from}, disk ${disk} keeps disk ${larger.disk} from leaving for ${larger.to}.`,
    home: ({ disk, to }: DiskMove): string =>
      `Disk ${disk} belongs on ${to}, where the outline is.`,
    largest: ({ disk }: DiskMove): string => `Disk ${disk} is the largest that still has to move.`,
    again: ({ disk }: DiskMove): string =>
      `Disk ${disk} has just moved, so it is another disk’s turn.`,
    turn: ({ disk }: DiskMove): string =>
      `That does not help, since disk ${disk} has to move first.`,
    round: ({ from, to }: DiskMove): string =>
      `Disk 1 repeats its round, which began from ${from} to ${to}.`,
  },
});
