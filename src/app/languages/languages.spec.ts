import { TestBed } from '@angular/core/testing';
import { injectHanoiIntl } from 'ngx-hanoi';
import { checkMoves, wordNote } from 'ngx-hanoi/core';
import { CHECK_TEXTS } from '../check/check-texts';
import { LEARN_TEXTS } from '../learn/learn-texts';
import { NOTE_TEXTS } from '../shared/note-texts';
import { Language, LANGUAGE_CODES } from '../shared/language';
import { provideLanguages } from './provide-languages';

describe('the languages', () => {
  const use = (code: (typeof LANGUAGE_CODES)[number]) => TestBed.inject(Language).use(code);
  const inEach = async <T>(read: () => T) => {
    const results: T[] = [];
    for (const code of LANGUAGE_CODES) results.push(await use(code).then(read));
    return results;
  };

  beforeEach(() => TestBed.configureTestingModule({ providers: provideLanguages() }));
  afterEach(() => use('en'));

  it("change the library's texts and the page's language, and change them back", async () => {
    const intl = TestBed.runInInjectionContext(injectHanoiIntl);
    await use('zh');
    expect([intl().start, intl().analysis.back, document.documentElement.lang]).toEqual([
      '开始',
      '后退',
      'zh',
    ]);
    await use('en');
    expect([intl().start, intl().analysis, document.documentElement.lang]).toEqual([
      'Start',
      {},
      'en',
    ]);
  });

  it('keep the last choice when an earlier one loads later', async () => {
    await Promise.all([use('es'), use('en')]);
    expect(TestBed.runInInjectionContext(injectHanoiIntl)().start).toBe('Start');
  });

  it('word a verdict, whose message stays English', async () => {
    const { note, message } = checkMoves('AB AC BC');
    expect(await inEach(() => wordNote(note, TestBed.inject(NOTE_TEXTS)()))).toEqual([
      message,
      'Óptima, si la torre tiene 2 discos: de A a C en 3 movimientos.',
      '最优（假设塔有 2 个圆盘）：从 A 到 C，共 3 步。',
    ]);
  });

  it('give the checker examples that it reads with no doubt', async () => {
    for (const { sample, exampleList } of await inEach(TestBed.inject(CHECK_TEXTS))) {
      for (const text of [sample, exampleList]) {
        const { verdict, doubts = [] } = checkMoves(text);
        expect([verdict, doubts]).withContext(text).toEqual(['optimal', []]);
      }
    }
  });

  it('write long durations', async () => {
    const duration = () => TestBed.inject(LEARN_TEXTS)().compare.duration(2 ** 64 * 1000);
    expect((await inEach(duration)).map((text) => text.replace(/\s/g, ' '))).toEqual([
      '585 billion years',
      '585 mil millones de años',
      '5850亿年',
    ]);
  });
});
