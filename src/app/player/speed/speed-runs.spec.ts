import { runInInjectionContext } from '@angular/core';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { averageOf } from './run-times';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openTab } from '../../../test-support/open-game';
import { bestAverageOf, RUNS_KEPT, SpeedRuns, SpeedRunsSchema, type SpeedRun } from './speed-runs';

const run = (time: number, at: number): SpeedRun => ({
  disks: 2,
  time,
  moveCount: 3,
  splits: [0, time],
  at,
});

const withMoves = (time: number, pegs = 'ABACBC'): SpeedRun => ({
  ...run(time, 0),
  moves: { pegs, gaps: [0, 0, time], inputs: [['keys', 3]] },
});

function openRuns(storage = new MemoryStorage()) {
  const { injector } = openTab({ storageKey: 'hanoi' }, storage);
  return runInInjectionContext(injector, () => new SpeedRuns());
}

describe('SpeedRuns', () => {
  it('merges twice as it does once', () => {
    const runs = fc.array(
      fc.tuple(fc.nat(50), fc.nat(500)).map(([time, at]) => run(time, at)),
      { maxLength: 150, size: 'max' },
    );
    fc.assert(
      fc.property(runs, runs, (known, added) => {
        const saved = openRuns();
        saved.merge(known);
        saved.merge(added);
        const once = saved.all();
        saved.merge(added);
        expect(saved.all()).toEqual(once);
      }),
      { seed: 14, numRuns: 25 },
    );
  });

  it("keeps both of two tabs' runs", () => {
    const storage = new MemoryStorage();
    const [one, other] = [openRuns(storage), openRuns(storage)];
    one.add(run(900, 0));
    other.add(run(800, 0));
    expect(
      openRuns(storage)
        .of(2)
        .map(({ time }) => time),
    ).toEqual(jasmine.arrayWithExactContents([900, 800]));
  });

  it('keeps the moves of only the newest 12 and the two fastest', () => {
    const saved = openRuns();
    for (let time = 500; time < 530; time++) saved.add(withMoves(time));
    const times = saved.all().flatMap(({ time, moves }) => (moves ? time : []));
    expect([times.length, ...times.slice(0, 3)]).toEqual([14, 500, 501, 518]);
  });

  it('refuses moves that do not win', () => {
    const runs = ['ABACBC', 'ABABBC', 'ABACBA', 'AB'].map((pegs) => withMoves(9, pegs));
    expect(runs.map((one) => v.is(SpeedRunsSchema, [one]))).toEqual([true, false, false, false]);
  });

  it('knows the best average of five in a row, however long ago', () => {
    const times = fc.array(fc.integer({ min: 100, max: 9000 }), {
      minLength: 5,
      maxLength: 260,
      size: 'max',
    });
    fc.assert(
      fc.property(times, (all) => {
        const [saved, runs] = [openRuns(), all.map((time) => run(time, 0))];
        runs.forEach((one) => saved.add(one));
        const averages = runs.map((_, at) => averageOf(runs.slice(at, at + 5), 5) ?? Infinity);
        expect(bestAverageOf(saved.all())).toBe(Math.min(...averages));
        expect(saved.all().length).toBeLessThanOrEqual(RUNS_KEPT + 3);
      }),
      { seed: 27, numRuns: 15 },
    );
  });

  it('leaves a deleted run deleted when an older backup is restored', () => {
    const [saved, runs] = [openRuns(), [run(260, 1), run(430, 2)]];
    saved.merge([runs[0]]);
    saved.delete(runs[0]);
    saved.restore(runs);
    expect([saved.all(), saved.deleted()]).toEqual([[runs[1]], [runs[0]]]);
  });

  it('drops old runs, but not the record or the one that it beat', () => {
    const saved = openRuns();
    saved.merge(Array.from({ length: RUNS_KEPT + 10 }, (_, at) => run(500 + at, at)));
    expect(saved.all().length).toBe(RUNS_KEPT + 2);
    expect(
      saved
        .all()
        .slice(0, 3)
        .map(({ at }) => at),
    ).toEqual([0, 1, 10]);
  });
});
