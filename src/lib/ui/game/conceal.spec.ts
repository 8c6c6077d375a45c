import { TestBed } from '@angular/core/testing';
import { GameService, HanoiGame, HanoiSolver, provideHanoi } from 'ngx-hanoi';

describe('the conceal option', () => {
  function render() {
    TestBed.configureTestingModule({
      providers: [provideHanoi({ conceal: true, results: false })],
    });
    const fixture = TestBed.createComponent(HanoiGame);
    const page: HTMLElement = fixture.nativeElement;
    const game = TestBed.inject(GameService);
    game.newGame({ puzzle: { start: 'CCCCCCAB', goal: 'CCCCCCCC' } });
    /** Everything that would reveal the puzzle, on screen or to a screen reader. */
    const clues = () => {
      fixture.detectChanges();
      return {
        disks: page.querySelectorAll('[data-disk]').length,
        outlines: page.querySelectorAll('hanoi-goal-outline *').length > 0,
        words: /disks? \d|C: \d|tower to|Target/i.test(
          page.textContent +
            [...page.querySelectorAll('*')].map(({ ariaLabel }) => ariaLabel).join(),
        ),
        hint: !!page.querySelector('.hinted'),
      };
    };
    return { game, clues };
  }
  const NONE = { disks: 0, outlines: false, words: false, hint: false };

  it('hides the position and the goal until Start, and again while paused', () => {
    const { game, clues } = render();
    expect(clues()).toEqual(NONE);
    game.start();
    expect(clues()).toEqual({ disks: 16, outlines: true, words: true, hint: false });
    game.move({ from: 'A', to: 'C' });
    TestBed.inject(HanoiSolver).showHint();
    game.pause();
    expect(clues()).toEqual(NONE);
  });

  it('does not say that the puzzle is a tower', () => {
    const { game, clues } = render();
    game.newGame({ disks: 3 });
    expect(clues()).toEqual(NONE);
  });

  it('leaves a won game in view, and hides it again at Reset', () => {
    const { game, clues } = render();
    game.start();
    for (const from of ['A', 'B'] as const) game.move({ from, to: 'C' });
    expect([game.phase(), clues().disks]).toEqual(['won', 16]);
    game.reset();
    expect(clues()).toEqual(NONE);
  });
});
