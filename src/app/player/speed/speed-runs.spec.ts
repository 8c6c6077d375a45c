import { runInInjectionContext } from '@angular/core';
import * as fc from 'fast-check';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openTab } from '../../../test-support/open-game';
import { RUNS_KEPT, SpeedRuns, type SpeedRun } from './speed-runs';

const run = (time: number, at: number): SpeedRun => ({
  disks: 2,
  time,
  moveCount: 3,
  splits: [0, time],
  at,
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
