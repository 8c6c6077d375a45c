import type { Peg, Rules } from 'ngx-hanoi/core';
import * as v from 'valibot';
import type { GameSnapshot } from '../game/game-events';
import { MAX_MOVES } from '../game/limits';
import type { TimedMove } from '../game/move-history';
import type { HanoiRulebook } from '../game/rulebook';
import { freshGame, replay, type WholeGame } from '../game/whole-game';
import { VERSIONS } from './formats';

/** Moves are stored in pages, so that a save rewrites one page however long the game is. */
export const PAGE_SIZE = 200;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const PageSchema = v.pipe(
  v.object({
    pegs: v.pipe(v.string(), v.regex(/^([A-E]{2})*$/)),
    gaps: v.array(v.number()),
    inputs: v.array(v.tuple([v.string(), v.pipe(Count, v.maxValue(PAGE_SIZE))])),
  }),
  v.check(
    ({ pegs, gaps, inputs }) =>
      pegs.length === gaps.length * 2 &&
      inputs.reduce((sum, [, run]) => sum + run, 0) === gaps.length,
  ),
);
type Page = v.InferOutput<typeof PageSchema>;

const HeadSchema = v.object({
  start: v.string(),
  goals: v.array(v.string()),
  rules: v.optional(v.unknown()),
  time: v.number(),
  assisted: v.boolean(),
  ready: v.optional(v.boolean()),
  old: v.optional(v.number()),
  fullPages: v.pipe(Count, v.maxValue(MAX_MOVES / PAGE_SIZE)),
  lastPage: PageSchema,
});

export type GameSaveName = 'game' | 'replaced';

/** What a head says besides the game. */
export interface HeadNotes {
  /** The puzzle was set up, but Start has not been pressed. */
  readonly ready?: true;
  /** Names the session whose clock runs, so that its Start or Continue changes the head. */
  readonly runningIn?: string;
}

export interface SavedGame extends WholeGame {
  /** Later moves were played, but failed to save. */
  readonly isOld: boolean;
}

export function fullPageCount(moveCount: number): number {
  return Math.floor(moveCount / PAGE_SIZE);
}

/** The item that holds all of a game but its full pages. */
export function formatHead(name: GameSaveName, game: GameSnapshot, notes: HeadNotes): string {
  const { puzzle, time, assisted } = game;
  const fullPages = fullPageCount(game.moves.length);
  const lastPage = toPage(game.moves, fullPages);
  return JSON.stringify({
    // A release that knows no rules must refuse a game that has them, and may open any other.
    version: puzzle.rules ? VERSIONS[name] : 1,
    old: 0,
    ...puzzle,
    time,
    assisted,
    ...notes,
    fullPages,
    lastPage,
  });
}

/** The same head, marked as old. It is no longer than before, so a full storage takes it. */
export function markOld(head: string): string {
  return head.replace('"old":0', '"old":1');
}

export function formatPage({ moves }: GameSnapshot, index: number): string {
  return JSON.stringify(toPage(moves, index));
}

/** Throws unless the head and every page have the right shape, and every move is legal. */
export function parseGame(
  name: GameSaveName,
  head: unknown,
  pageText: (index: number) => string | null | undefined,
  rulebook: HanoiRulebook,
): SavedGame {
  v.parse(v.object({ version: v.picklist([1, VERSIONS[name]]) }), head);
  const { start, goals, rules, time, assisted, ready, old, fullPages, lastPage } = v.parse(
    HeadSchema,
    head,
  );
  const pages = Array.from({ length: fullPages }, (_, index) =>
    v.parse(PageSchema, JSON.parse(pageText(index) ?? 'null')),
  );

  let clock = 0;
  const moves = [...pages, lastPage].flatMap(({ pegs, gaps, inputs }) =>
    inputs
      .flatMap(([input, run]) => Array<string>(run).fill(input))
      .map((input, index) => ({
        from: pegs[2 * index] as Peg,
        to: pegs[2 * index + 1] as Peg,
        time: (clock += gaps[index]),
        input,
      })),
  );
  const puzzle = rulebook.parse({ start, goal: goals, rules: rules as Rules | undefined });
  const game =
    ready && moves.length === 0
      ? freshGame(puzzle)
      : replay({ puzzle, moves, time, assisted }, rulebook);
  return { ...game, isOld: !!old };
}

function toPage(moves: readonly TimedMove[], index: number): Page {
  const first = index * PAGE_SIZE;
  const page: Page = { pegs: '', gaps: [], inputs: [] };
  let clock = moves[first - 1]?.time ?? 0;
  for (const { from, to, time, input } of moves.slice(first, first + PAGE_SIZE)) {
    page.pegs += from + to;
    page.gaps.push(time - clock);
    clock = time;
    const run = page.inputs.at(-1);
    if (run?.[0] === input) run[1]++;
    else page.inputs.push([input, 1]);
  }
  return page;
}
