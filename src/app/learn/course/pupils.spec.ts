import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import {
  findHint,
  isSameMove,
  legalMoves,
  parsePosition,
  pegOf,
  PEGS,
  seeded,
  topDisk,
  tower,
  type Move,
  type Peg,
} from 'ngx-hanoi/core';
import { CourseScreen, WAYS } from '../../../test-support/course-screen';
import { renderApp } from '../../../test-support/open-app';
import { LESSONS } from './lessons';

const pick = <T>(choices: readonly T[], random: () => number) =>
  choices[Math.floor(random() * choices.length)];

/** The move that the instruction asks for, read only from its words and the board's marks. */
function moveAskedFor(screen: CourseScreen): Move {
  const [line, position] = [screen.said()[1], screen.position()];
  const of = (disk: string, to: string) => ({ from: pegOf(position, +disk), to: to as Peg });
  const readings: [RegExp, (...words: string[]) => Move][] = [
    [/^Move disk (\d) to (\w)\.$/, of],
    [/^Tap the disk, then tap peg (\w)\.$/, (to) => of('1', to)],
    [
      /^Move disk (\d) where it must go\.$/,
      (disk) => of(disk, screen.aims().find((aim) => aim[0] === disk)![1]),
    ],
    [
      /^Move disk 1 on, round (\w), (\w), (\w)\.$/,
      (...round) => of('1', round[(round.indexOf(pegOf(position, 1)) + 1) % 3]),
    ],
    [
      /^Make the only move without disk 1\.$/,
      () => legalMoves(position).find(({ from }) => from !== pegOf(position, 1))!,
    ],
    [
      /^Carry the small tower to (\w)\.$/,
      (to) => {
        const disks = Number(/(\d)\.$/.exec(screen.texts('.table > p')[0])![1]);
        return findHint(parsePosition(position.slice(-disks)), [tower(disks, to as Peg)])!.move;
      },
    ],
    [
      /^On your own, bring all the disks to (\w)\.$/,
      (to) => findHint(position, [tower(position.length, to as Peg)])!.move,
    ],
    [/^(Your move|Work out the first move|Play on)/, () => screen.hint().move],
  ];
  const reading = readings.find(([pattern]) => pattern.test(line));
  if (!reading) throw new Error(`A pupil cannot tell what this asks for: ${line}`);
  return reading[1](...reading[0].exec(line)!.slice(1));
}

describe('on every step of every lesson', () => {
  /** Plays each guided round, a test and the practice after it, with slips to vary the support. */
  async function walk(seed: number, step: (screen: CourseScreen) => Promise<void>) {
    const random = seeded(seed);
    const slipRate = seed % 2 ? 0.25 : 0;
    for (const [index, { intro, tests }] of LESSONS.entries()) {
      const screen = await CourseScreen.open(index + 1);
      const play = async (steps = Infinity) => {
        for (let count = 0; count < steps && screen.takesMoves(); count++) {
          if (random() < slipRate)
            await screen.drag(pick(['AB', 'AC', 'BA', 'BC', 'CA', 'CB'], random));
          if (screen.takesMoves()) await step(screen);
        }
      };
      if (intro) await play();
      if (tests.length === 0) continue;
      if (intro) screen.press('Now try it alone');
      await play(3);
      screen.press('I am lost');
      if (screen.lead()) screen.press('Guide me from here');
      await play();
      expect(screen.lead()).toBe('Try again alone');
    }
  }

  async function expectMade(screen: CourseScreen, way: (typeof WAYS)[number], move: Move) {
    const [before, context] = [screen.position(), screen.said()[1]];
    const disk = topDisk(before, move.from)!;
    await screen[way](move.from + move.to);
    expect([pegOf(screen.position(), disk), screen.has('.slip, .lifted')])
      .withContext(`${before}: ${context}`)
      .toEqual([move.to, false]);
  }

  for (const way of WAYS) {
    it(`doing what the bold line says is accepted, by ${way}`, async () => {
      for (const seed of [1, 2])
        await walk(seed, async (screen) => {
          const answer = screen.rightAnswer();
          if (!answer) return expectMade(screen, way, moveAskedFor(screen));
          await screen[way === 'type' ? way : 'tap'](answer);
          expect(screen.has('.slip, .lifted')).withContext(screen.said().join(' ')).toBeFalse();
        });
    }, 60_000);

    it(`the best move is made whatever is asked, by ${way}`, async () => {
      await walk(3, (screen) => expectMade(screen, way, screen.hint().move));
    }, 60_000);
  }
});

describe('a simulated pupil', () => {
  /** After this many failed tests, the simulated pupil skips to the next lesson. */
  const MOST_MISSES = 5;
  /** The actions that a faultless pupil needed in 0.3: 155 moves, 36 answers and 11 buttons. */
  const ACTIONS_IN_0_3 = 202;

  /** Plays whole courses. An action is a move, answer or button. A slip is a legal wrong move. */
  async function simulate(pupil: 'guesses' | 'slips' | 'knows', courses: number) {
    const tally = { finished: 0, passes: 0, tests: 0, actions: 0 };
    for (let seed = 1; seed <= courses; seed++) {
      const random = seeded(seed);
      const screen = await CourseScreen.open();
      let last: Move | undefined;
      const choose = <T>(all: readonly T[], isRight: (choice: T) => boolean) => {
        if (pupil === 'guesses') return pick(all, random);
        const slips = pupil === 'slips' && random() < 0.1;
        return pick(
          all.filter((choice) => isRight(choice) !== slips),
          random,
        );
      };
      const act = () => {
        const [answer, best] = [screen.rightAnswer(), screen.hint().move];
        if (answer && !screen.has('.lifted')) {
          screen.tap(choose(PEGS, (peg) => peg === answer));
          if (screen.has('.lifted')) screen.tap(screen.hint().move.from);
          return;
        }
        // Even a guesser does not move one disk twice running.
        const isAgain = ({ from }: Move) => pupil === 'guesses' && from === last?.to;
        const moves = legalMoves(screen.position()).filter((move) => !isAgain(move));
        const move = choose(
          screen.isTest() && moves.length ? moves : legalMoves(screen.position()),
          (one) => isSameMove(one, best),
        );
        screen.move((last = move));
      };

      for (let lesson = 1; lesson <= LESSONS.length; lesson++) {
        let misses = 0;
        while (misses < MOST_MISSES && !/Next lesson|Play Classic/.test(screen.lead() ?? '')) {
          const lead = screen.lead();
          if (lead === 'I am lost' || lead === 'Show my first mistake') misses++;
          if (lead) {
            screen.press(lead);
            last = undefined;
          } else act();
          tally.actions++;
        }
        const passes = lesson > 2 && misses < MOST_MISSES ? 1 : 0;
        tally.passes += passes;
        tally.tests += passes + misses;
        if (lesson === LESSONS.length) break;
        await TestBed.inject(Router).navigate([], { queryParams: { lesson: lesson + 1 } });
        await renderApp();
        tally.actions++;
      }
      await renderApp();
      if (screen.all('.progress .done').length === LESSONS.length) tally.finished++;
    }
    return { ...tally, share: tally.passes / tally.tests, actions: tally.actions / courses };
  }

  it('who guesses does not finish', async () => {
    const { finished, share } = await simulate('guesses', 2);
    expect(finished).toBe(0);
    expect(share).toBeLessThan(0.15);
  }, 120_000);

  it('who follows the method with a slip in ten moves finishes', async () => {
    const { finished, share } = await simulate('slips', 10);
    expect(finished).toBe(10);
    expect(share).toBeGreaterThan(0.6);
  }, 120_000);

  it('who makes no slip passes every test, in no more actions than before there were tests', async () => {
    const { finished, share, actions } = await simulate('knows', 1);
    expect([finished, share]).toEqual([1, 1]);
    expect(actions).toBeLessThanOrEqual(ACTIONS_IN_0_3);
  }, 60_000);
});
