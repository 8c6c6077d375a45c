import { checkMoves, parsePosition, type CheckResult } from 'ngx-hanoi/core';
import {
  checkedPuzzle,
  forAnotherText,
  NO_SETTINGS,
  optionsOf,
  withChange,
  type Settings,
} from './settings';

const TO_B = 'AB AC BC AB CA CB AB';
const check = (text: string, settings: Partial<Settings> = {}): CheckResult =>
  checkMoves(text, optionsOf({ ...NO_SETTINGS, ...settings }));

describe('the settings of a check', () => {
  it('take a letter or a name as a tower, and several letters as a position', () => {
    expect(check(TO_B, { goal: ' c ' }).reading?.puzzle.goals).toEqual([parsePosition('CCC')]);
    expect(optionsOf({ disks: ' 3', start: 'abb', goal: 'left' })).toEqual({
      disks: 3,
      start: parsePosition('ABB'),
      to: 'left',
    });
  });

  it('give no options while Disks is not a whole number', () => {
    for (const disks of ['x', '3.5', '-1', '1 2'])
      expect(optionsOf({ ...NO_SETTINGS, disks })).toBeUndefined();
  });

  it('take the other reading of a doubt, and keep the rest', () => {
    const settings = { ...NO_SETTINGS, list: 1 };
    const taken = withChange(settings, check(TO_B, settings).doubts![0].change);
    expect([taken.list, taken.goal]).toEqual([1, 'C']);
    expect(check(TO_B, taken).verdict).toBe('unfinished');
  });

  it('let a peg that a doubt names replace a position', () => {
    expect(withChange({ ...NO_SETTINGS, start: 'AAA' }, { from: 'B' }).start).toBe('B');
  });

  it('give way to an export’s own puzzle', () => {
    const text = '{"start":"AB","goal":"CC","moves":[{"from":"A","to":"C"},{"from":"B","to":"C"}]}';
    const settings = { disks: '3', start: 'A', goal: 'BBB' };
    const taken = withChange(settings, check(text, settings).doubts![0].change);
    expect(optionsOf(taken)).toEqual({});
  });

  it('drop the choices about one text for the next', () => {
    expect(forAnotherText({ ...NO_SETTINGS, goal: 'C', list: 2, trustReading: true })).toEqual({
      ...NO_SETTINGS,
      goal: 'C',
    });
  });

  it('drop what a doubt set, unless it was typed over', () => {
    const taken = withChange({ ...NO_SETTINGS, start: 'B' }, { disks: 5, pegs: 4, to: 'D' });
    expect(forAnotherText({ ...taken, goal: 'C' })).toEqual({ disks: '', start: 'B', goal: 'C' });
  });

  it('show the checked puzzle in the text’s own names', () => {
    expect(checkedPuzzle(check('1 -> 2\n1 -> 3\n2 -> 3'))).toEqual({
      disks: ['2'],
      start: ['1'],
      goal: ['3'],
    });
    expect(checkedPuzzle(check('AB AC', { start: 'AAB' }))).toEqual({
      disks: ['3'],
      start: ['AAB'],
      goal: ['C'],
    });
    expect(checkedPuzzle(check('My dog ate it.'))).toBeUndefined();
  });
});
