import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { GameService, HanoiGame, HanoiIntl, provideHanoi } from 'ngx-hanoi';
import { findHint, parsePosition } from 'ngx-hanoi/core';
import { HANOI_ES, HANOI_ZH, provideHanoiLocale, type HanoiTexts } from 'ngx-hanoi/locales';
import { HanoiGameHarness } from 'ngx-hanoi/testing';

describe('provideHanoiLocale', () => {
  async function statusAfterRefusal(texts: HanoiTexts) {
    TestBed.configureTestingModule({ providers: [provideHanoi(), provideHanoiLocale(texts)] });
    const fixture = TestBed.createComponent(HanoiGame);
    const harness = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
    const game = TestBed.inject(GameService);
    game.start();
    game.move({ from: 'A', to: 'B' });
    game.move({ from: 'A', to: 'B' });
    return harness.getStatus();
  }

  it('gives a game in Spanish', async () => {
    expect(await statusAfterRefusal(HANOI_ES)).toBe('El disco 2 no puede ir sobre el disco 1.');
  });

  it('gives a game in Chinese', async () => {
    expect(await statusAfterRefusal(HANOI_ZH)).toBe('2 号盘不能放在 1 号盘上。');
  });

  it("takes a host's own wording", async () => {
    expect(await statusAfterRefusal({ ...HANOI_ES, refusal: () => 'Así no.' })).toBe('Así no.');
  });

  it('counts as the language does', () => {
    expect([1, 2, 16_000].map(HANOI_ES.speedValue)).toEqual([
      '1 movimiento por segundo',
      '2 movimientos por segundo',
      '16.000 movimientos por segundo',
    ]);
    expect(HANOI_ES.resultsGap(-1250)).toBe('1,25 s menos que antes.');
  });

  it('words a hint', () => {
    const hint = findHint(parsePosition('AAA'), [parsePosition('CCC')])!;
    expect(HANOI_ES.hintText(hint)).toBe(
      'Mueve el disco 1 de A a C. El disco 3 va a C, así que el 2 a B, el 1 a C. Faltan 7 movimientos.',
    );
    expect(HANOI_ZH.hintText(hint)).toBe(
      '把 1 号盘从 A 移到 C。3 号盘要到 C 柱，所以 2 号到 B，1 号到 C。还剩 7 步。',
    );
  });

  it('leaves no fixed text in English', () => {
    const english = Object.entries(new HanoiIntl());
    for (const texts of [HANOI_ES, HANOI_ZH]) {
      expect(english.filter(([name, text]) => texts[name as keyof HanoiTexts] === text)).toEqual(
        [],
      );
    }
  });
});
