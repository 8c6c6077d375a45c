import { HanoiModule, provideHanoi } from 'ngx-hanoi';
import { openGame } from '../../test-support/open-game';

describe('the configuration', () => {
  const bad: [string, unknown][] = [
    ['disks', { disks: 1 }],
    ['disks', { disks: '4' }],
    ['disks', { disks: NaN }],
    ['winRule', { winRule: 'B' }],
    [
      'presets.1.disks',
      {
        presets: [
          { name: 'S', disks: 3 },
          { name: 'L', disks: 30 },
        ],
      },
    ],
    [
      'presets',
      {
        presets: [
          { name: 'S', disks: 3 },
          { name: 'L', disks: 3 },
        ],
      },
    ],
    ['keys', { keys: { A: 'x', B: 'X', C: 'z' } }],
    ['keys.C', { keys: { A: '1', B: '2' } }],
    ['keyTimeout', { keyTimeout: 0 }],
    ['keyScope', { keyScope: 'window' }],
    ['help.hint', { help: { hint: false } }],
    ['help.undo', { help: { undo: 'no' } }],
    ['intro', { intro: 'yes' }],
    ['storageKey', { storageKey: '' }],
    ['discs', { discs: 4 }],
  ];
  for (const [option, config] of bad) {
    it(`names ${option} in ${JSON.stringify(config)}`, () => {
      const named = new RegExp(`option "${option}"`);
      expect(() => provideHanoi(config as never)).toThrowError(named);
      expect(() => HanoiModule.forRoot(config as never)).toThrowError(named);
    });
  }

  it('starts with the first preset, and takes undefined for the default', () => {
    const { game } = openGame({ presets: [{ name: 'Tiny', disks: 3 }], disks: undefined });
    expect(game.disks()).toBe(3);
  });
});
