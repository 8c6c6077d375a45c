import { TestBed } from '@angular/core/testing';
import { HanoiGame, provideHanoi, withInputTimes } from 'ngx-hanoi';
import { useFakeTime } from '../../test-support/fake-time';
import { openGame } from '../../test-support/open-game';

describe('autoStart', () => {
  const time = useFakeTime();

  it('starts the clock at the first legal move, and not at a lift or a refusal', () => {
    const { game, play } = openGame({ disks: 2, autoStart: true });
    game.tap('A');
    expect(game.departure()?.peg).toBe('A');
    expect(play('BC')?.ok).toBeFalse();
    time.pass(500);
    expect(game.phase()).toBe('ready');

    const heard: string[] = [];
    game.events$.subscribe(({ type }) => heard.push(type));
    play('AB');
    time.pass(70);
    play('AC BC');
    expect(heard).toEqual(['started', 'moved', 'moved', 'moved', 'won']);
    expect(game.history().map((move) => move.time)).toEqual([0, 70, 70]);
    expect(play('CA')?.ok).toBeFalse();
  });

  it('continues a paused game', () => {
    const { game, play } = openGame({ autoStart: true });
    play('AB');
    time.pass(40);
    game.pause();
    time.pass(900);
    play('AC');
    expect([game.phase(), game.snapshot().time]).toEqual(['running', 40]);
  });

  it('has live buttons that show their keys, and names no Start button', () => {
    TestBed.configureTestingModule({ providers: [provideHanoi({ autoStart: true })] });
    const fixture = TestBed.createComponent(HanoiGame);
    fixture.componentRef.setInput('moveKeys', { AB: 'D' });
    fixture.detectChanges();
    const find = (id: string) =>
      (fixture.nativeElement as HTMLElement).querySelector(`[data-testid=${id}]`);
    expect(find('move-AB')?.querySelector('kbd')?.textContent).toBe('D');
    expect(find('move-AB')?.getAttribute('aria-keyshortcuts')).toBe('D');
    expect(find('move-AB')?.getAttribute('aria-disabled')).not.toBe('true');
    expect(find('move-AC')?.querySelector('kbd')).toBeNull();
    expect(find('status')?.textContent).toBe('Your first move starts the clock.');
  });
});

describe('withInputTimes', () => {
  const time = useFakeTime();

  function open() {
    const opened = openGame({ disks: 2, autoStart: true }, undefined, withInputTimes().providers);
    const playAt = (timeStamp: number, move: string) => {
      const event = Object.defineProperty(new Event('keydown'), 'timeStamp', { value: timeStamp });
      document.body.addEventListener('keydown', () => opened.play(move), { once: true });
      document.body.dispatchEvent(event);
    };
    return { ...opened, playAt };
  }

  it('times moves by their events, even if the clock has been read since', () => {
    const { game, playAt, records } = open();
    playAt(4900, 'AB');
    time.pass(2000);
    expect(game.snapshot().time).toBe(2100);
    playAt(5150, 'AC');
    playAt(5400, 'BC');
    expect(game.history().map((move) => move.time)).toEqual([0, 250, 500]);
    expect([game.playTime(), records.best()]).toEqual([500, 500]);
  });

  it('never times a move before the one that it follows', () => {
    const { game, play, playAt } = open();
    playAt(5000, 'AB');
    time.pass(300);
    play('AC');
    playAt(4000, 'BC');
    expect(game.history().map((move) => move.time)).toEqual([0, 300, 300]);
    expect(game.playTime()).toBe(300);
  });
});
