import type { GameService } from 'ngx-hanoi';
import type { Peg } from 'ngx-hanoi/core';
import { useFakeTime } from '../../test-support/fake-time';
import { openGame } from '../../test-support/open-game';

describe('choosing pegs', () => {
  const time = useFakeTime();
  let game: GameService;
  const type = (keys: string) => [...keys].forEach((key) => game.pressKey(key as Peg));
  const moves = () => game.history().map(({ from, to }) => from + to);

  beforeEach(() => {
    ({ game } = openGame());
    game.start();
  });

  describe('by keys', () => {
    it('pairs keys that come within three seconds', () => {
      type('A');
      time.pass(2999);
      type('C');
      expect(moves()).toEqual(['AC']);
    });

    it('forgets a departure after three seconds, however often', () => {
      const buffer: (Peg | null)[] = [];
      game.keyBuffer$.subscribe((peg) => buffer.push(peg));
      for (const key of 'ABA') {
        type(key);
        time.pass(3000);
      }
      type('AB');
      expect(buffer).toEqual(['A', null, 'B', null, 'A', null, 'A', null]);
      expect(moves()).toEqual(['AB']);
    });

    it('stays in step after an empty peg or an illegal pair', () => {
      type('BCABABAC');
      expect(moves()).toEqual(['AB', 'AC']);
    });

    it('does not buffer a key pressed while paused', () => {
      game.pause();
      type('B');
      game.start();
      type('AC');
      expect(moves()).toEqual(['AC']);
    });

    const clearers: Record<string, () => unknown> = {
      'the same key': () => type('A'),
      Escape: () => game.clearDeparture(),
      Pause: () => game.pause(),
      Reset: () => game.reset(),
      'another move': () => game.move({ from: 'A', to: 'C' }, 'button'),
    };
    for (const [name, clear] of Object.entries(clearers)) {
      it(`drops the departure on ${name}`, () => {
        type('A');
        clear();
        expect(game.departure()).toBeNull();
        game.start();
        type('B');
        expect(game.departure()).toEqual({ peg: 'B', input: 'keys' });
      });
    }
  });

  describe('by taps', () => {
    it('has no time limit, even after a key', () => {
      type('B');
      game.tap('A');
      time.pass(10_000);
      game.tap('B');
      expect(game.history().map(({ input }) => input)).toEqual(['tap']);
    });

    it('does not choose an empty peg, and puts a disk back on a second tap', () => {
      game.tap('B');
      expect(game.departure()).toBeNull();
      game.tap('A');
      game.tap('A');
      expect([game.departure(), moves()]).toEqual([null, []]);
    });
  });
});
