import { Location } from '@angular/common';
import { provideLocationMocks } from '@angular/common/testing';
import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { HANOI_STORAGE, provideHanoi } from 'ngx-hanoi';
import { classicPuzzle, solve, type DiskMove, type Peg } from 'ngx-hanoi/core';
import { installClock } from '../../../test-support/fake-time';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { Drafts } from '../../shared/drafts';
import { LearnPage } from './learn-page';
import { PLACE_DRAFT } from './place/place';

describe('the Learn page', () => {
  let harness: RouterTestingHarness;
  const address = () => TestBed.inject(Location).path();
  const all = (selector: string) => [
    ...harness.routeNativeElement!.querySelectorAll<HTMLElement>(selector),
  ];
  const texts = (selector: string) => all(selector).map(({ textContent }) => textContent.trim());
  const narration = () => texts('[data-testid=learn-move]')[0];
  const settle = async () => {
    TestBed.tick();
    for (let turn = 0; turn < 30; turn++) await Promise.resolve();
    TestBed.tick();
  };
  const open = async (url: string) => {
    await harness.navigateByUrl(url);
    await settle();
  };
  const press = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await settle();
    }
  };

  beforeEach(async () => {
    TestBed.configureTestingModule({
      providers: [
        provideRouter([
          { path: 'learn', component: LearnPage },
          { path: '', children: [] },
        ]),
        provideLocationMocks(),
        provideHanoi(),
        { provide: HANOI_STORAGE, useValue: new MemoryStorage() },
        Drafts,
      ],
    });
    harness = await RouterTestingHarness.create();
    installClock();
  });
  afterEach(() => {
    jasmine.clock().uninstall();
    TestBed.inject(Drafts).discard(PLACE_DRAFT);
  });

  it("shows JavaScript that makes the solver's moves", async () => {
    await open('/learn?code=javascript');
    const source = texts('app-code-listing li').join('\n');
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- to run the page's own listing
    const run = new Function('move', 'disks', `${source}\nsolve(disks, 'A', 'C', 'B');`);
    for (let disks = 1; disks <= 8; disks++) {
      const moves: DiskMove[] = [];
      run((disk: number, from: Peg, to: Peg) => moves.push({ disk, from, to }), disks);
      const { start, goals } = classicPuzzle(disks);
      expect(moves).toEqual([...solve(start, goals[0])]);
    }
  });

  for (const code of ['python', 'java', 'javascript']) {
    it(`marks the ${code} line that each step is on`, async () => {
      await open(`/learn?disks=2&code=${code}`);
      const [begin, base] = [/(def|void|function) solve/, /^move\(1/];
      const second = /^solve\(n - 1, via/;
      for (const line of [begin, begin, base, /^move\(n/, begin, base, second]) {
        expect(texts('app-code-listing [aria-current]')).toEqual([jasmine.stringMatching(line)]);
        await press('PageDown');
      }
    });
  }

  it('keeps the whole tree of five disks still, and marks the newest frame in it', async () => {
    await open('/learn?disks=5');
    const tree = texts('app-call-tree button');
    expect(tree.length).toBe(31);
    for (let step = 0; step <= 76; step++) {
      const [, disk, from, to] = texts('app-call-stack code').at(-1)!.split(/\W+/);
      expect(texts('app-call-tree [aria-current]')).toEqual([`${disk}: ${from}→${to}`]);
      expect(texts('app-call-tree button')).toEqual(tree);
      await press('PageDown');
    }
    expect(narration()).toBe('The tower of 5 disks stands on C.\nIts call returns.');
  });

  it('writes each step to the address, but only some of a long run until it rests', async () => {
    await open('/learn');
    expect(address()).toBe('/learn');
    await press('PageDown', 3);
    await press('PageUp');
    expect(address()).toBe('/learn?disks=4&step=2&code=python');
    await press('PageDown', 30);
    expect(address()).toContain('step=27');
    jasmine.clock().tick(400);
    await settle();
    expect(address()).toBe('/learn?disks=4&step=32&code=python');
  });

  it('remembers its place for an address that names none', async () => {
    await open('/learn?disks=6&step=9&code=java');
    await open('/');
    await open('/learn');
    expect(address()).toBe('/learn?disks=6&step=9&code=java');
    await open('/learn?disks=2');
    expect(address()).toBe('/learn?disks=2&step=0&code=java');
  });

  it('says what is wrong with an address, until the next step', async () => {
    await open('/learn?disks=3&step=99');
    expect(narration()).toBe('The link’s step must be a number from 0 to 16.');
    await press('PageDown');
    expect(narration()).toContain('A call for 2 disks, from A to B.');
  });
});
