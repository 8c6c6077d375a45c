import { MIN_DISKS, type GameSnapshot } from 'ngx-hanoi';
import { diskCount, winRuleOf } from 'ngx-hanoi/core';
import { formatLink, parseLink } from '../../shared/links/links';
import { hundredthsOf } from '../../profile/log/averages';

/** The largest prime that fits in six base-36 digits. */
const MODULUS = 2_176_782_317;

type Run = Pick<GameSnapshot, 'puzzle' | 'moves'>;

/**
 * A friend's run to race against. Its times are in milliseconds, rounded down to hundredths of a
 * second.
 */
export interface Challenge extends Run {
  /** The link's checksum. */
  readonly id: string;
  readonly disks: number;
  readonly time: number;
}

/** Detects a link whose times were edited or damaged. Replaying the moves would not. */
function checksumOf(text: string): string {
  return [...text]
    .reduce((sum, sign) => (sum * 131 + sign.charCodeAt(0)) % MODULUS, 0)
    .toString(36);
}

/**
 * The query of a game's link, plus `times`: the gap before each move, in hundredths of a second and
 * base 36.
 */
function formatRun({ puzzle, moves }: Run): string {
  const gaps = moves.map(({ time }, index) =>
    (hundredthsOf(time) - hundredthsOf(moves[index - 1]?.time ?? 0)).toString(36),
  );
  return `${formatLink({ puzzle, moves }).slice(1)}&times=${gaps.join('-')}`;
}

/**
 * Formats a challenge's query. The checksum comes first, so that a truncated link is still
 * recognised as a challenge.
 */
export function formatChallenge(run: Run): string {
  const query = formatRun(run);
  return `?challenge=${checksumOf(query)}&${query}`;
}

/**
 * Parses a challenge, ignoring other parameters. Returns `undefined` if the query is not a
 * challenge.
 */
export function parseChallenge(query: string): Challenge | 'damaged' | undefined {
  const parameters = new URLSearchParams(query.toLowerCase());
  const [id, times] = [parameters.get('challenge'), parameters.get('times')];
  if (id === null && times === null) return undefined;
  try {
    const { puzzle, moves: untimed = [] } = parseLink(query);
    const gaps = times?.split('-') ?? [];
    const isTimed =
      gaps.length === untimed.length && gaps.every((gap) => /^[\da-z]{1,6}$/.test(gap));
    if (!times || !isTimed || puzzle.rules || winRuleOf(puzzle) !== 'C') return 'damaged';
    let time = 0;
    const moves = untimed.map((move, index) => ({
      ...move,
      time: (time += 10 * parseInt(gaps[index], 36)),
    }));
    const disks = diskCount(puzzle.start);
    const isIntact = id === checksumOf(formatRun({ puzzle, moves })) && disks >= MIN_DISKS;
    return isIntact ? { id, puzzle, moves, disks, time } : 'damaged';
  } catch {
    return 'damaged';
  }
}
