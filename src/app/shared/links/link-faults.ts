import { formatCount } from 'ngx-hanoi/core';

/** The messages that say why a link cannot be opened. */
export const LINK_FAULTS = {
  repeated: (name: string): string => `It gives "${name}" more than once.`,
  noPuzzle: 'It names no puzzle.',
  badDisks: (min: number, max: number, text: string): string =>
    `The number of disks must be from ${min} to ${max}, not "${text}".`,
  noRules: 'Its rules are missing. It may have been cut short.',
  noStart: 'It has a goal but no start.',
  noGoal: 'It has a start but no goal.',
  otherDisks: (disks: number, text: string): string =>
    `Its start has ${disks} disks, but it asks for "${text}".`,
  tooLong: (limit: number): string => `It has more than ${formatCount(limit)} moves.`,
  badMove: (number: number): string => `Move ${number} cannot be read.`,
  unfinished: 'Its moves stop before the goal. It may have been cut short.',
  afterWin: (number: number): string => `Its moves go on after the win at move ${number}.`,
};
