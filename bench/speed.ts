import { solve, tower, type Move } from 'ngx-hanoi/core';
import { ms, percentile, ratio, type Figure } from './figures';
import { keyDelays, timeKeys } from './keys';
import type { Site } from './site';

const MOVE_KEYS: Record<string, string> = { AB: 'd', AC: 'f', BA: 's', BC: 'l', CA: 'j', CB: 'k' };

/** Earlier runs, so that the keys are timed while a rival is racing and every chart is drawn. */
function pastRuns(moves: readonly Move[]): object[] {
  const gap = 400;
  const pegs = moves.map(({ from, to }) => from + to).join('');
  return Array.from({ length: 12 }, (_, at) => ({
    disks: 8,
    time: gap * moves.length,
    moveCount: moves.length,
    splits: Array.from({ length: 8 }, (_, place) => gap * (256 - 2 ** (7 - place))),
    at,
    moves: { pegs, gaps: moves.map(() => gap), inputs: [['keys', moves.length]] },
  }));
}

function speedDelays(site: Site, rate: number): Promise<number[]> {
  const moves = [...solve(tower(8, 'A'), tower(8, 'C'))];
  return site.visit(
    async (visit) => {
      await visit.page.goto(`${site.url}speed`, { waitUntil: 'networkidle' });
      await visit.page.getByText('8 disks').waitFor();
      return timeKeys(visit, moves.map(({ from, to }) => MOVE_KEYS[from + to]).join(''), rate);
    },
    {
      'side-speed:settings': { version: 1, disks: 8 },
      'item-speed-runs': { version: 1, value: pastRuns(moves) },
    },
  );
}

/**
 * Measures key latency in Speed, where one key makes a move. Compares it with Classic on the
 * `--against` site, where a move takes two keys.
 */
export async function measureSpeed(site: Site, other?: Site): Promise<Figure[]> {
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    ours.push(...(await speedDelays(site, 4)));
    if (other) theirs.push(...(await keyDelays(other, 4)));
  }
  const absolute: Figure = {
    name: 'Speed: key to next frame, 95th percentile, 4× throttle',
    measured: `${ms(percentile(ours, 0.95))} (median ${ms(percentile(ours, 0.5))})`,
    target: 'at most 50 ms',
    isMet: percentile(ours, 0.95) <= 50,
  };
  const against = (keys: string, delays: number[]): Figure => {
    const medians = [ours, delays].map((each) => percentile(each, 0.5));
    return ratio(`Speed: key to next frame, median, against ${keys}`, medians, 0.5);
  };
  if (!other) return [absolute];
  const secondKeys = theirs.filter((_, index) => index % 2 === 1);
  return [
    absolute,
    against("all of the other site's keys", theirs),
    against("the other site's keys that move a disk", secondKeys),
  ];
}
