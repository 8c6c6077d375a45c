import {
  formatCsv,
  InputError,
  openAnswers,
  promptRows,
  type Batch,
  type Bytes,
  type CheckedRow,
  type OpenOptions,
} from 'ngx-hanoi/batch';
import {
  engineOf,
  MAX_CHECKED_CHARACTERS,
  parseRules,
  PEG_COUNTS,
  RULES,
  type CheckOptions,
} from 'ngx-hanoi/core';
import { fc } from '../../test-support/arbitraries';

const SOLVED = 'A -> B\nA -> C\nB -> C';
const MOVES = [
  { disk: 1, from: 'A', to: 'B' },
  { disk: 2, from: 'A', to: 'C' },
  { disk: 1, from: 'B', to: 'C' },
];
const jsonl = (...rows: unknown[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const open = (file: string | Bytes, options?: OpenOptions) =>
  openAnswers(typeof file === 'string' ? new Blob([file]) : file, options);

async function batchOf(file: string | Bytes, options?: OpenOptions): Promise<Batch> {
  const answers = await open(file, options);
  if (answers.kind !== 'batch') throw new Error('It was read as one list.');
  return answers;
}

async function rowsOf(file: string | Bytes, opening?: OpenOptions, options?: CheckOptions) {
  const rows: CheckedRow[] = [];
  for await (const row of (await batchOf(file, opening)).check(options)) rows.push(row);
  return rows;
}

const verdictsOf = async (...args: Parameters<typeof rowsOf>) =>
  (await rowsOf(...args)).map(({ isBad, result }) => (isBad ? 'bad' : result.verdict));

async function* inChunks(bytes: Uint8Array, size: number) {
  for (let at = 0; at < bytes.length; at += size)
    yield await Promise.resolve(bytes.slice(at, at + size));
}

describe('openAnswers', () => {
  it('checks each row under its own pegs and rule, else under those of the options', async () => {
    const file = jsonl(
      { answer: 'AB AC AD CD BD' },
      { answer: 'AB AC AE CE BE', pegs: 5, goal: 'EEE' },
      { answer: 'AB AC AD CD BD', rule: 'cyclic' },
      { answer: 'AB AC AD CD BD', pegs: 7 },
    );
    const rows = await rowsOf(file, {}, { pegs: 4 });
    expect(rows.map(({ result }) => result.note.code)).toEqual([
      'optimal',
      'optimal',
      'against-rule',
      'bad-pegs',
    ]);
  });

  describe('decoding', () => {
    const text = '盘 1: A → C 😀';
    const utf16 = new Uint8Array(
      Uint16Array.from(`\ufeff${text}`.split(''), (unit) => unit.charCodeAt(0)).buffer,
    );

    it('reads UTF-8 and marked UTF-16, even a byte at a time', async () => {
      const bigEndian = utf16.map((_, at) => utf16[at ^ 1]);
      const utf8 = [text, `\ufeff${text}`].map((each) => new TextEncoder().encode(each));
      for (const bytes of [...utf8, utf16, bigEndian])
        expect(await open(inChunks(bytes, 1))).toEqual({ kind: 'list', text });
    });

    it('says to save anything else as UTF-8', async () => {
      for (const bytes of [
        [0x41, 0xe0, 0x43],
        [0x41, 0xe2, 0x86],
        [0x41, 0, 0x43, 0],
      ])
        await expectAsync(open(new Blob([Uint8Array.from(bytes)]))).toBeRejectedWithError(
          InputError,
          /Save it as UTF-8/,
        );
    });

    it('refuses a list above the limit without reading it all', async () => {
      const chunk = new TextEncoder().encode('A -> C\n'.repeat(2 ** 17));
      let read = 0;
      async function* endless() {
        for (; ; read += chunk.length) yield await Promise.resolve(chunk);
      }
      await expectAsync(open(endless())).toBeRejectedWithError(InputError, /limit of 64 MB/);
      expect(read).toBeLessThanOrEqual(MAX_CHECKED_CHARACTERS);
    });
  });

  describe('takes as one list', () => {
    const lists = {
      'an empty file': '',
      'a table of moves': 'disk,from,to\n1,A,B\n2,A,C\n1,B,C',
      'an exported game':
        'number,disk,from,to,time_ms,input,moves_left,cost,start,goal\r\n1,1,A,B,9,key,14,0,ABAC,BBBB|CCCC\r\n2,2,A,C,12,key,13,0,ABAC,BBBB|CCCC\r\n',
      'moves with their positions':
        'move,text,state\n1,A -> B,"[[3,2],[1],[]]"\n2,A -> C,"[[3],[1],[2]]"',
      'JSON lines of single moves': jsonl(...MOVES),
      'an object with an array of moves': JSON.stringify({ disks: 2, moves: MOVES }, null, 1),
      'a fenced array of moves': `\`\`\`json\n${JSON.stringify(MOVES)}\n\`\`\``,
      'prose with commas': 'Sure, here it is:\nFirst, AC AB CB\nThen, AC BA BC AC',
      'a headed list': `Answer\n${SOLVED}`,
    };
    for (const [name, text] of Object.entries(lists))
      it(name, async () => expect(await open(text)).toEqual({ kind: 'list', text }));
  });

  describe('reads the same two answers from', () => {
    const csv = `id,disks,answer\na,2,"${SOLVED}"\nb,3,"${SOLVED}"\n`;
    const rows = [
      { id: 'a', disks: 2, answer: SOLVED },
      { id: 'b', disks: '3', answer: SOLVED },
    ];
    const files = {
      CSV: csv,
      'CSV with a mark and CRLF': `\ufeff${csv.replaceAll('\n', '\r\n')}`,
      'CSV with CR and no last newline': csv.trim().replaceAll('\n', '\r'),
      'CSV with semicolons and a sep line': `sep=;\n${csv.replaceAll(',', ';')}`,
      'CSV with tabs': csv.replaceAll(',', '\t'),
      'CSV with a title and empty rows': `Class 4,,\n\n${csv.replace('\nb', '\n,,\n\nb')}`,
      'joined CSV files': csv.replace('\nb', '\nid,disks,answer\nb'),
      JSONL: jsonl(...rows),
      'JSONL with CRLF and blank lines': `\n${jsonl(...rows).replace('\n', '\r\n\r\n')}\r\n`,
      'an indented JSON array': JSON.stringify(rows, null, 2),
      'a fenced JSON array': `\`\`\`json\n${JSON.stringify(rows, null, 2)}\n\`\`\`\n`,
      'an array inside an object': JSON.stringify({ model: 'm', results: rows }),
    };
    for (const [name, file] of Object.entries(files))
      it(name, async () => {
        const read = await rowsOf(inChunks(new TextEncoder().encode(file), 3));
        expect(read.map(({ row, id, text, result }) => [row, id, text, result.verdict])).toEqual([
          [1, 'a', SOLVED, 'optimal'],
          [2, 'b', SOLVED, 'unfinished'],
        ]);
      });
  });

  it('gives back any texts that were written as CSV, wherever the chunks end', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a ,;"\né'), maxLength: 12 });
    const property = fc.asyncProperty(
      fc.array(text, { minLength: 1 }),
      fc.integer({ min: 1, max: 9 }),
      async (texts, size) => {
        const answers = texts.map((each) => each.replace(/^\n/, 'a'));
        const csv = formatCsv([['id', 'said'], ...answers.map((each, at) => [at, each])]);
        const rows = await rowsOf(inChunks(new TextEncoder().encode(csv), size), { field: 'said' });
        expect(rows.map((row) => row.text)).toEqual(answers);
      },
    );
    await fc.assert(property, { seed: 12 });
  });

  describe('the field', () => {
    it('may be nested, or hold an array of moves', async () => {
      const rows = {
        'response.text': { response: { text: SOLVED } },
        'choices.0.message.content': { choices: [{ message: { content: SOLVED } }] },
        plan: { plan: MOVES },
        moves: {
          moves: [
            [1, 0, 1],
            [2, 0, 2],
            [1, 1, 2],
          ],
        },
      };
      for (const [field, row] of Object.entries(rows)) {
        expect(await batchOf(jsonl(row, row))).toEqual(
          jasmine.objectContaining({ field, isFieldSure: true }),
        );
        expect(await verdictsOf(jsonl(row, row))).toEqual(['optimal', 'optimal']);
      }
    });

    it('is sure beside a prompt or an answer key, which is never chosen', async () => {
      const row = { prompt: `For example:\n${SOLVED}`, output: SOLVED };
      expect(await batchOf(jsonl(row, row))).toEqual(
        jasmine.objectContaining({ field: 'output', isFieldSure: true }),
      );
      const graded = { expected: SOLVED, response: 'I cannot.' };
      expect(await batchOf(jsonl(graded, graded))).toEqual(
        jasmine.objectContaining({
          fields: ['expected', 'response'],
          field: 'response',
          isFieldSure: true,
        }),
      );
      for (const key of ['target', 'gold_answer', 'expectedOutput', 'ref', 'answer_key']) {
        const file = jsonl({ id: 1, [key]: SOLVED }, { id: 2, [key]: SOLVED });
        await expectAsync(rowsOf(file)).toBeRejectedWithError(InputError, /unclear which field/);
        expect(await verdictsOf(file, { field: key })).toEqual(['optimal', 'optimal']);
      }
    });

    it('is not taken for sure beside other sentences, nor among several texts', async () => {
      const row = { answer: SOLVED, pred: 'I cannot do it.' };
      expect((await batchOf(jsonl(row, row))).isFieldSure).toBeFalse();
      const resps = [['AB, then AC and BC', 'AB, then AB and BC']];
      await expectAsync(
        open(jsonl({ resps }, { resps }), { field: 'resps' }),
      ).toBeRejectedWithError(InputError, /unclear.*"resps.0.1"/);
    });

    it('is found in a single row, and as the only one', async () => {
      expect(await verdictsOf(jsonl({ expected: MOVES, output: 'No.' }))).toEqual(['unreadable']);
      expect(await verdictsOf(jsonl([{ id: 1, response: MOVES }]))).toEqual(['optimal']);
      expect(await verdictsOf(jsonl({ answer: SOLVED }, { answer: '' }))).toEqual([
        'optimal',
        'unreadable',
      ]);
    });

    it('must exist', async () => {
      await expectAsync(open('id,answer\n1,AB AC BC', { field: 'text' })).toBeRejectedWithError(
        InputError,
        'There is no field "text". The fields are "id", "answer".',
      );
    });

    it('is found under any title, or none', async () => {
      expect(await verdictsOf('Your name (first),Paste it here:\nLi,AB AC BC\nBo,AB AC')).toEqual([
        'optimal',
        'unfinished',
      ]);
      expect(await verdictsOf('Li,AB AC BC\nBo,AB AC', { name: 'class.csv' })).toEqual([
        'optimal',
        'unfinished',
      ]);
    });
  });

  it("lays a row's own puzzle over the options", async () => {
    const file = jsonl(
      { text: SOLVED },
      { Disks: 2, text: SOLVED },
      { num_disks: 2, to: 'B', text: SOLVED },
    );
    expect(await verdictsOf(file, {}, { disks: 3 })).toEqual([
      'unfinished',
      'optimal',
      'unfinished',
    ]);
  });

  describe('reports a bad row and checks the rest', () => {
    it('in JSONL', async () => {
      const good = jsonl({ answer: SOLVED });
      const file = [
        '{"answer": "A',
        good,
        '{"id": 1}',
        jsonl({ disks: 'many', answer: SOLVED }),
        good,
      ];
      expect(await verdictsOf(file.join('\n'))).toEqual([
        'bad',
        'optimal',
        'bad',
        'bad',
        'optimal',
      ]);
    });

    it('in CSV', async () => {
      const rows = await rowsOf(
        `id,answer\n1,"A -> B\n2,"${SOLVED}"\n3,AB, AC, BC\n4,a 5" disk: AB AC BC\n5,"AB`,
      );
      expect(rows.map(({ row, line, isBad }) => [row, line, isBad])).toEqual([
        [1, 2, true],
        [2, 3, false],
        [3, 6, true],
        [4, 7, false],
        [5, 8, true],
      ]);
      expect(rows[2].result.message).toContain('Put the answer in quotes');
    });
  });

  it('never takes a damaged batch for one list', async () => {
    expect(await verdictsOf('id,answer\n1,AB, AC, BC\n2,AB, AC, BC')).toEqual(['bad', 'bad']);
    const cut = JSON.stringify([{ said: SOLVED }, { said: SOLVED }], null, 1).slice(0, -1);
    await expectAsync(open(cut)).toBeRejectedWithError(
      InputError,
      /breaks off at line 7, column 3/,
    );
    const commaless = `[\n${jsonl({ answer: 'No.' }, { answer: SOLVED })}\n]`;
    await expectAsync(open(commaless)).toBeRejectedWithError(
      InputError,
      /wrong at line 3, column 1/,
    );
    expect(
      await verdictsOf(jsonl({ model: 'a', text: 'No.' }, { model: 'b', text: 'No.' })),
    ).toEqual(['unreadable', 'unreadable']);
  });

  it('takes each part of the puzzle by the names that people use', async () => {
    const answer = '2 -> 3\n2 -> 1\n3 -> 1';
    const file = jsonl(
      ...[
        { n: 2, from: 2, to: 1 },
        { numDisks: '2.0', source: 'Peg 2', target: 'Peg 1', pegs: [1, 2, 3] },
        { n: 41, metadata: { num_disks: 2, start_peg: 2, target_peg: 1 }, source: 'web' },
        { initial_state: [[], [2, 1], []], goal_state: 'AA', target: SOLVED },
        { initial_state: { A: [], B: [2, 1], C: [] }, target: [[2, 1], [], []] },
        { 'How many disks?': 2, params: { from: 2 }, goal: { peg: 1 }, rules: 'Be brief.' },
        { system_prompt: 'Be brief.', doc: { question: 'Move 2 disks from peg 2 to peg 1.' } },
        { id: 'hanoi-BB-to-A-3-any-1' },
        { messages: [{ role: 'user', content: 'Move 2 disks from peg 2 to peg 1.' }] },
      ].map((row) => ({ ...row, answer })),
    );
    for (const { row, result } of await rowsOf(file))
      expect(result.message)
        .withContext(`row ${row}`)
        .toMatch(/^Optimal: 2 disks from 2 to 1/);
  });

  it('passes over no value that it cannot use, and takes none from the answer', async () => {
    const rows = [{ rule: 'spiral' }, { pegs: 'many' }, { goal: 'Z' }, { to: '?' }, { n: 2.5 }];
    const file = jsonl(...rows.map((row) => ({ ...row, answer: SOLVED })));
    expect((await rowsOf(file)).map(({ result }) => result.note.code)).toEqual([
      'bad-row-value',
      'bad-row-value',
      'bad-peg',
      'bad-row-value',
      'bad-row-disks',
    ]);
    const claim = { id: 1, response: { disks: 2, moves: MOVES } };
    expect(await verdictsOf(jsonl(claim, claim), { field: 'response' }, { disks: 3 })).toEqual([
      'unfinished',
      'unfinished',
    ]);
  });

  it('passes over no goal or rule in another shape or place', async () => {
    const rows = [{ goal: { B: [2, 1] } }, { target: 'BB' }, { variant: 'adjacent' }];
    const file = jsonl(...rows.map((row) => ({ ...row, answer: SOLVED })));
    expect(await verdictsOf(file)).toEqual(['bad', 'unfinished', 'illegal']);
    const document = JSON.stringify({ goal: 'B', results: [{ answer: SOLVED }] });
    expect(await verdictsOf(document)).toEqual(['unfinished']);
  });

  it('parts the question from the answer in a chat of `from` and `value`', async () => {
    const conversations = [
      { from: 'human', value: 'Move 3 disks from A to C.' },
      { from: 'gpt', value: SOLVED },
    ];
    expect(await verdictsOf(jsonl({ conversations }, { conversations }))).toEqual([
      'unfinished',
      'unfinished',
    ]);
  });

  it('lets no odd value or row spoil another', async () => {
    const odd = `{"id": 1234567890123456789, "loss": -Infinity, "p": 0.12345678901234567, "note": ": NaN", "answer": "AB AC BC"}`;
    const huge = jsonl({ answer: 'x'.repeat(MAX_CHECKED_CHARACTERS + 2 ** 20) });
    const rows = await rowsOf([huge, odd, '{"answer": null}'].join('\n'));
    expect(rows.map(({ result }) => result.note.code)).toEqual([
      'row-too-large',
      'optimal',
      'no-answer',
    ]);
    expect(rows[1].fields).toEqual({
      id: '1234567890123456789',
      loss: '-Infinity',
      p: 0.12345678901234566,
      note: ': NaN',
    });
    expect(await verdictsOf('name,disks,answer\nLi,2,AB AC BC\nTotal,2,')).toEqual(['optimal']);
  });

  describe('grades a solution, a wrong list and a failure of 2 disks in the results of', () => {
    const custom_id = 'hanoi-AA-to-C-3-any-1';
    const question = 'Solve the Tower of Hanoi problem with 2 disks and 3 pegs.';
    const texts = [SOLVED, 'A -> B\nA -> B\nB -> C'];
    const openAi = (bodyOf: (text: string) => object) =>
      jsonl(
        ...texts.map((text) => ({
          id: 'batch_req_1',
          custom_id,
          response: { status_code: 200, body: bodyOf(text) },
          error: null,
        })),
        { id: 'batch_req_2', custom_id, response: null, error: { message: 'It expired.' } },
      );
    const files: Record<string, [file: string, field?: string]> = {
      'OpenAI’s chat completions': [
        openAi((content) => ({
          choices: [{ index: 0, message: { role: 'assistant', content, refusal: null } }],
        })),
      ],
      'OpenAI’s responses': [
        openAi((text) => ({
          output: [
            { type: 'reasoning', summary: [{ type: 'summary_text', text: SOLVED }] },
            { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] },
          ],
        })),
        'response',
      ],
      Anthropic: [
        jsonl(
          ...texts.map((text) => ({
            custom_id,
            result: {
              type: 'succeeded',
              message: {
                role: 'assistant',
                content: [
                  { type: 'thinking', thinking: SOLVED },
                  { type: 'text', text },
                ],
              },
            },
          })),
          { custom_id, result: { type: 'expired' } },
        ),
      ],
      'lm-evaluation-harness': [
        jsonl(
          ...[...texts, 'I cannot.'].map((text) => ({
            doc_id: 0,
            doc: { answer: SOLVED },
            target: SOLVED,
            arguments: { gen_args_0: { arg_0: question, arg_1: { until: ['\n\n'] } } },
            resps: [[text]],
            filtered_resps: [text],
          })),
        ),
        'filtered_resps',
      ],
      'reasoning-gym': [
        JSON.stringify(
          {
            name: 'tower_of_hanoi',
            config: { size: 3 },
            results: [...texts, null].map((text) => ({
              question,
              expected_answer: SOLVED,
              best_model_answer: text,
              completions: [{ model_answer: text, score: 0 }],
            })),
          },
          null,
          2,
        ),
        'completions[0].model_answer',
      ],
      'a chat log': [
        jsonl(
          ...[...texts, ''].map((content) => ({
            messages: [
              { role: 'user', content: question },
              { role: 'assistant', content },
            ],
          })),
        ),
      ],
    };
    for (const [name, [file, field]] of Object.entries(files))
      it(name, async () => {
        expect((await batchOf(file, { field })).isFieldSure).toBeTrue();
        const rows = await rowsOf(file, { field });
        expect(
          rows.map(({ result, options }) => [
            result.verdict,
            options.disks ?? result.reading?.disks,
          ]),
        ).toEqual([
          ['optimal', 2],
          ['illegal', 2],
          ['unreadable', 2],
        ]);
      });
  });

  it('grades the answers to its own prompts, by their fields or their id alone', async () => {
    for (const pegs of PEG_COUNTS)
      for (const rule of RULES)
        for (const seed of [undefined, 5]) {
          const rows = [...promptRows({ disks: [2, 4], samples: 2, pegs, rule, seed })].map(
            (row) => {
              const puzzle = { start: row.start, goals: [row.goal], rules: parseRules(row) };
              const moves = [...engineOf(puzzle).solve(row.start)];
              const lines = moves.map(
                ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`,
              );
              return { ...row, response: `<answer>\n${lines.join('\n')}\n</answer>` };
            },
          );
          const file = jsonl(
            ...rows,
            ...rows.map(({ id, response }) => ({ custom_id: id, response })),
          );
          for (const { id, result } of await rowsOf(file))
            expect([result.verdict, result.doubts])
              .withContext(`${id}`)
              .toEqual(['optimal', undefined]);
        }
  });
});
