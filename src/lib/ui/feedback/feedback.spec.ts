import { TestBed } from '@angular/core/testing';
import { useFakeTime } from '../../../test-support/fake-time';
import { openGame, settle } from '../../../test-support/open-game';

describe('feedback', () => {
  const time = useFakeTime();
  let vibrate: jasmine.Spy;
  let notes: number[];

  // Preload the module, so that later imports of it resolve in the order that they were made.
  beforeAll(() => import('./sounds'));
  beforeEach(() => {
    vibrate = spyOn(navigator, 'vibrate');
    notes = [];
    spyOn(OscillatorNode.prototype, 'stop');
    spyOn(OscillatorNode.prototype, 'start').and.callFake(function (this: OscillatorNode) {
      notes.push(this.frequency.value);
    });
  });

  async function open(switches: { sounds?: boolean; vibration?: boolean }) {
    const tab = openGame({ disks: 2 });
    tab.preferences.set(switches);
    TestBed.tick();
    await import('./sounds');
    await settle();
    return tab;
  }

  it('is silent and still by default', async () => {
    const { game, play } = await open({});
    game.start();
    play('AB AB AC BC');
    expect([notes, vibrate.calls.count()]).toEqual([[], 0]);
  });

  it('vibrates for a refused move, but not for a touch before Start', async () => {
    const { game, play } = await open({ vibration: true });
    play('AB');
    game.start();
    play('AB');
    expect(vibrate).not.toHaveBeenCalled();
    play('AB');
    expect([notes, vibrate.calls.count()]).toEqual([[], 1]);
  });

  it('gives a larger disk a lower note, a refusal the lowest, and a win a rising tune', async () => {
    const { game, play } = await open({ sounds: true });
    game.start();
    const [[small], [refusal], [large], [, ...tune]] = ['AB', 'AB', 'AC', 'BC'].map((move) => {
      time.stall(100);
      play(move);
      return notes.splice(0);
    });
    expect(small).toBeGreaterThan(large);
    expect(large).toBeGreaterThan(refusal);
    expect(tune.length).toBeGreaterThan(2);
    expect(tune).toEqual([...tune].sort((one, other) => one - other));
  });

  it('skips notes that are too close to tell apart, and stops when it is turned off', async () => {
    const { game, play, preferences } = await open({ sounds: true });
    game.start();
    play('AB BA AB');
    preferences.set({ sounds: false });
    time.stall(100);
    play('BA');
    expect(notes).toHaveSize(1);
  });
});
