import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { HanoiGame, HanoiPreferences, provideHanoi } from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';

describe('HanoiGameHarness', () => {
  function render() {
    TestBed.configureTestingModule({ providers: [provideHanoi({ disks: 2, intro: true })] });
    const fixture = TestBed.createComponent(HanoiGame);
    return TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
  }

  it('answers the introduction, wins by drags and answers the results and Close', async () => {
    const game = await render();
    await game.answer('got-it');
    await game.press('start');
    await game.drag('A', 'B');
    await game.drag('A', 'C');
    await game.drag('B', 'C');
    expect(await (await game.getDialog()).getText()).toContain('A perfect game');
    await game.answer('next-level');
    expect(await game.getPosition()).toBe('AAA');
    await game.press('close');
    await game.answer('erase-and-close');
    expect(await game.has('open-again')).toBeTrue();
  });

  it('sets the speed', async () => {
    const game = await render();
    const speeds = [];
    for (const speed of [0.5, 20, 1e9]) {
      await game.setSpeed(speed);
      speeds.push(TestBed.inject(HanoiPreferences).speed());
    }
    expect(speeds).toEqual([0.5, 30, 16_000]);
  });
});
