import { TestBed } from '@angular/core/testing';
import { tower, type Move } from 'ngx-hanoi/core';
import { HanoiReview } from './review';

const PERFECT = 'AC AB CB AC BA BC AC';
/** A sidestep on move 1, and a step back on move 6. */
const TWO_MISTAKES = 'AB BC AB CB AC CA AC BA BC AC';

/** The review of a three-disk game, opened as the dialog opens it. */
async function open(played: string, fault?: Move) {
  const moves = (played.match(/\w\w/g) ?? []).map(([from, to]) => ({ from, to }));
  const puzzle = { start: tower(3, 'A'), goals: [tower(3, 'C')] };
  const fixture = TestBed.createComponent(HanoiReview);
  const inputs = { puzzle, moves, fault, startAt: moves.length, startAtMistake: true };
  for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
  await fixture.whenStable();

  const element: HTMLElement = fixture.nativeElement;
  const find = (id: string) => element.querySelector<HTMLElement>(`[data-testid=${id}]`);
  const button = (name: string) =>
    [...element.querySelectorAll('button')].find(
      (each) => (each.ariaLabel ?? each.textContent.trim()) === name,
    );
  const place = () => find('scrubber-value')?.textContent;
  return {
    find,
    button,
    place,
    leading: () => element.querySelector('.mat-mdc-unelevated-button')?.textContent.trim(),
    aims: () =>
      [...element.querySelectorAll<HTMLElement>('[data-aim]')].map(({ dataset }) => dataset['aim']),
    tap: async (pegs: string) => {
      for (const peg of pegs) element.querySelector<HTMLElement>(`[data-peg=${peg}]`)!.click();
      await fixture.whenStable();
    },
    note: () => find('review-note')?.textContent,
    arrows: () => ['played-arrow', 'best-arrow'].map((id) => find(id)?.dataset['move']),
    press: async (name: string) => {
      button(name)!.click();
      await fixture.whenStable();
      return place();
    },
  };
}

describe('the review', () => {
  it('opens on the first mistake, with the played move and the best as arrows', async () => {
    const { find, place, note, arrows } = await open('AC AB CA');
    expect(find('review-summary')?.textContent).toBe('3 moves. 1 mistake cost 1 move.');
    expect(place()).toBe('2 of 3');
    expect(note()).toContain('Move 3 is a mistake');
    expect(arrows()).toEqual(['CA', 'CB']);
  });

  it('names a tower on the wrong peg once, and marks the chain of the best move', async () => {
    const { find, note, aims, leading } = await open('AB AC BC');
    expect(find('review-summary')?.textContent).toBe('3 moves. 1 mistake cost 3 moves.');
    expect(note()).toMatch(/tower of 2 on the wrong peg.*Moves 1 to 3 wasted 3 moves/);
    expect(find('chart-mistakes')?.getAttribute('d')).toMatch(/^M[^M]+$/);
    expect(aims()).toEqual(['C', 'B', 'C']);
    expect(leading()).toBe('Find the better move');
  });

  it('hides the answer until the player finds it, and then that of the next mistake', async () => {
    const { find, press, tap, note, arrows, aims, leading } = await open(TWO_MISTAKES);
    await press('Find the better move');
    expect([arrows(), aims()]).toEqual([['AB', undefined], []]);
    expect(note()).not.toContain('A → C');
    expect(getComputedStyle(find('map')!).visibility).toBe('hidden');
    await tap('B');
    expect(note()).toContain('Peg B is empty');
    await tap('AB');
    expect(note()).toContain('Disk 1 to B comes no closer');
    await tap('AC');
    expect(note()).toMatch(/Yes.*A → C/);
    expect(leading()).toBe('Next mistake');

    expect(await press('Next mistake')).toBe('5 of 10');
    expect(arrows()).toEqual(['CA', undefined]);
    await tap('CB');
    expect(note()).toContain('Disk 3 cannot go on disk 1');
    await press('Show the answer');
    expect(arrows()).toEqual(['CA', 'BA']);
  });

  it('does not lead with Next mistake when there is no other', async () => {
    const { press, tap, leading } = await open('AB AC BC');
    await press('Find the better move');
    await tap('AC');
    expect(leading()).toBeUndefined();
  });

  it('draws one arrow for a best move', async () => {
    const { press, arrows, note } = await open(TWO_MISTAKES);
    await press('Step');
    expect(arrows()).toEqual(['BC', undefined]);
    expect(note()).toMatch(/Move 2 is a best move.*Moves left\s*7/);
  });

  it('moves on at every press of Next mistake, however it came to a mistake', async () => {
    const { press } = await open(TWO_MISTAKES);
    expect(await press('Next mistake')).toBe('5 of 10');
    await press('Back');
    await press('Step');
    expect(await press('Next mistake')).toBe('0 of 10');
  });

  it('moves on from an only mistake to the end, and back', async () => {
    const { press } = await open('AB BC AB');
    expect([await press('Next mistake'), await press('Next mistake')]).toEqual([
      '3 of 3',
      '0 of 3',
    ]);
  });

  it('stops at an illegal move too', async () => {
    const { press, find, arrows } = await open('AB', { from: 'A', to: 'B' });
    expect(await press('Next mistake')).toBe('1 of 1');
    expect(find('fault')?.dataset['move']).toBe('AB');
    expect(arrows()).toEqual([undefined, 'BC']);
  });

  it('shows a perfect game finished, with its figures and no Next mistake', async () => {
    const { button, note } = await open(PERFECT);
    expect(note()).toMatch(/Solved.*Moves made\s*7.*Minimum\s*7.*no shorter way/);
    expect(button('Next mistake')).toBeUndefined();
  });

  it('shows the best move, and no chart, for a game without moves', async () => {
    const { find, arrows, note } = await open('');
    expect(arrows()).toEqual([undefined, 'AC']);
    expect(note()).toContain('Disk 3 goes to C');
    expect(find('chart')).toBeNull();
  });

  it('charts the ideal game, which reaches the goal after the minimum', async () => {
    const { find } = await open(TWO_MISTAKES);
    expect(find('chart-ideal')?.getAttribute('d')).toBe('M0 0.00L70.00 100');
  });

  it('charts a game that stopped early down to where the ideal one would be', async () => {
    const { find } = await open('AB BC');
    expect(find('chart-ideal')?.getAttribute('d')).toBe('M0 0.00L100.00 100');
    expect(find('chart')?.querySelector('.line')?.getAttribute('d')).toMatch(/L100.00 50.00$/);
  });
});
