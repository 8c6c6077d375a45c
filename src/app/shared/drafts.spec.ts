import * as v from 'valibot';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame } from '../../test-support/open-game';
import { Drafts } from './drafts';

const FORMAT = {
  name: 'test',
  version: 1,
  schema: v.object({ text: v.string(), disks: v.string() }),
};

describe('a draft', () => {
  const visit = () => openGame({}, new MemoryStorage(), [Drafts]).injector.get(Drafts);
  beforeEach(() => visit().write(FORMAT, { text: 'AB AC', disks: '' }));
  afterEach(() => visit().discard(FORMAT));

  it('keeps a field while others are typed on a page that has not read it', () => {
    const drafts = visit();
    for (const disks of ['1', '12', '']) {
      drafts.write(FORMAT, { text: '', disks });
      expect(visit().read(FORMAT)).toEqual({ text: 'AB AC', disks });
    }
  });

  it('loses a field that was read and then emptied', () => {
    const drafts = visit();
    drafts.read(FORMAT);
    drafts.write(FORMAT, { text: '', disks: '' });
    expect(visit().read(FORMAT)).toEqual({ text: '', disks: '' });
  });
});
