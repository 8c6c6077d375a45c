import { anyPuzzle, fc } from '../../test-support/arbitraries';
import { EMPTY_SET, type PuzzleSet } from './puzzle-set';
import { finishLink, formatSet, idOf, parseSet, parseVisitor } from './set-link';

const anyText = fc.string({ unit: 'grapheme', maxLength: 12 }).map((text) => text.trim());
const anyLimit = fc.option(fc.integer({ min: 1, max: 9000 }));
const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
  fc.record(model, { noNullPrototype: true }) as fc.Arbitrary<T>;
const anySet = record<PuzzleSet>({
  title: anyText,
  instructions: anyText,
  items: fc.array(record({ puzzle: anyPuzzle(8), isPractice: fc.boolean() }), {
    minLength: 1,
    maxLength: 4,
  }),
  help: record({ hints: fc.boolean(), undo: fc.boolean(), autoSolve: fc.boolean() }),
  shows: record({ minimum: fc.boolean(), clock: fc.boolean() }),
  moveLimit: anyLimit,
  timeLimit: anyLimit,
  isShuffled: fc.boolean(),
  offers: record({
    pause: fc.boolean(),
    giveUp: fc.boolean(),
    newParticipant: fc.boolean(),
    outline: fc.boolean(),
  }),
  study: record<PuzzleSet['study']>({
    parent: fc.constantFrom('', 'https://a.example:8443'),
    keep: fc.subarray(['cond', 'STUDY_ID', 'constructor']),
    code: anyText,
    finish: fc.constantFrom('', 'https://b.example/done?cc=1,2&x=%2C#y'),
    lang: fc.constantFrom('', 'es', 'zh'),
  }),
});

describe("a set's link", () => {
  it('holds the whole set', () => {
    fc.assert(fc.property(anySet, (set) => void expect(parseSet(formatSet(set))).toEqual(set)));
  });

  it('is refused wherever it is cut', () => {
    fc.assert(
      fc.property(anySet, (set) => {
        const query = formatSet(set);
        const cuts = Array.from({ length: query.length }, (_, end) => query.slice(0, end));
        expect(cuts.filter((cut) => !('code' in parseSet(cut)))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  it('allows no help unless it says so', () => {
    expect(parseSet('puzzles=AAA-CCC,abb-baa')).toEqual({
      ...EMPTY_SET,
      items: [jasmine.anything(), jasmine.anything()],
    });
  });

  it('is the same set for every participant, and another set with other options', () => {
    const id = (query: string) => idOf(parseSet(query) as PuzzleSet);
    expect(id('participant=ann&puzzles=aa-cc&lang=es')).toBe(id('puzzles=AA-CC'));
    expect(id('puzzles=AA-CC&help=undo')).not.toBe(id('puzzles=AA-CC'));
  });

  it('is the same set however a study runs it', () => {
    const study =
      'parent=https://a.example&keep=c&c=1&completion-code=X&finish=https://b.example&lang=zh';
    const set = 'order=shuffled&puzzles=AAA-CCC,cyclic-AA-CC,practice-AA-CC';
    expect(idOf(parseSet(`${set}&${study}`) as PuzzleSet)).toBe('set_p77g9j');
  });

  it('never takes a placeholder for an ID', () => {
    const visitor = (query: Record<string, string>) =>
      parseVisitor(`${new URLSearchParams(query)}`, parseSet('puzzles=A-C&keep=c') as PuzzleSet);
    const recorded = [['c', '']] as const;
    for (const text of [
      '{{%PROLIFIC_PID%}}',
      '${e://Field/ResponseID}',
      '{SAVEDID}',
      '%SURVEY_CODE%',
      '[record_id]',
    ]) {
      expect(visitor({ participant: text, c: '{{%STUDY_ID%}}' })).toEqual({
        id: '',
        placeholder: text,
        recorded,
      });
      expect(visitor({ participant: text, PROLIFIC_PID: 'p1' })).toEqual({
        id: 'p1',
        placeholder: '',
        recorded,
      });
    }
    for (const id of ['R_1', 'Ann (2)', '100%', '[7]', '李明'])
      expect(visitor({ participant: id })).toEqual({ id, placeholder: '', recorded });
  });

  it('carries the ID on in its finish link, as text', () => {
    const study = {
      ...EMPTY_SET.study,
      finish: 'https://b.example/{participant}?id={participant}',
    };
    expect(finishLink(study, 'a&b $1')?.href).toBe(
      'https://b.example/a%26b%20%241?id=a%26b%20%241',
    );
  });

  const puzzleFault = (number: number, cause: object) => ({
    code: 'puzzle',
    number,
    cause: jasmine.objectContaining(cause),
  });
  const FAULTS: [string, object][] = [
    ['puzzles=A-C&parent=*', { code: 'parent' }],
    ['puzzles=A-C&finish=http://a.example', { code: 'finish' }],
    ['puzzles=A-C&finish=javascript:1', { code: 'finish' }],
    ['puzzles=A-C&finish=https://a.example@b.example', { code: 'finish' }],
    ['puzzles=A-C&keep=Time-MS', { code: 'keep-clash' }],
    ['puzzles=A-C&keep=flags', { code: 'keep-clash' }],
    ['puzzles=A-C&keep=cond,COND', { code: 'keep-clash', text: 'COND' }],
    ['puzzles=A-C&keep==1', { code: 'keep-name' }],
    ['title=x', { code: 'no-puzzles' }],
    ['puzzles=AA-CC&puzzles=AA-BB', { code: 'repeated', name: 'puzzles' }],
    [`puzzles=${Array(61).fill('A-C')}`, { code: 'too-many', count: 61 }],
    ['puzzles=AA-CC&help=hint', { code: 'word', text: 'hint' }],
    ['puzzles=AA-CC&time-limit=1.5', { code: 'number', name: 'time-limit' }],
    [`puzzles=AA-CC&title=${'x'.repeat(101)}`, { code: 'too-long', name: 'title' }],
    ['puzzles=AA-CC,AAA', puzzleFault(2, { code: 'form' })],
    ['puzzles=AA-DD', puzzleFault(1, { code: 'letters' })],
    ['puzzles=AA-CCC', puzzleFault(1, { code: 'sizes' })],
    ['puzzles=AB-AB', puzzleFault(1, { code: 'solved' })],
    ['puzzles=6-AA-CC', puzzleFault(1, { code: 'rules' })],
    ['puzzles=5-AAAAAAAAA-EEEEEEEEE', puzzleFault(1, { code: 'disks', most: 8 })],
  ];
  for (const [query, fault] of FAULTS) {
    it(`names the fault of ${query.slice(0, 40)}`, () => {
      expect(parseSet(query)).toEqual(jasmine.objectContaining(fault));
    });
  }
});
