import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { DeferBlockState, TestBed } from '@angular/core/testing';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { Lobby } from './deferred';

describe('Lobby', () => {
  it('hears of a win', async () => {
    await TestBed.configureTestingModule({ imports: [Lobby] }).compileComponents();
    const fixture = TestBed.createComponent(Lobby);
    const [block] = await fixture.getDeferBlocks();
    await block.render(DeferBlockState.Complete);
    const game = await TestbedHarnessEnvironment.loader(fixture).getHarness(HanoiGameHarness);

    await game.press('start');
    await game.move('AB', 'AC');
    await game.type('bc');
    expect(fixture.nativeElement.querySelector('output').textContent).toBe('3');

    await game.answer('play-again');
    expect(await game.getPosition()).toBe('AA');
  });
});
