import { checkMoves, parsePosition, solve, tower, type CheckOptions } from 'ngx-hanoi/core';
import { shape, solution, write } from '../../../test-support/move-shapes';

const SENTENCE = 'Move disk {D} from {F} to {T}';
/** The solution for a tower that stands on the first of `pegs`, and goes to the last. */
const moves = (disks: number, pegs = 'A B C', pattern = SENTENCE) =>
  write(shape(pattern, { pegs }), solution(disks));
const literal = (disks: number) =>
  `moves = [${moves(disks, '0 1 2', '[{D},{F},{T}]').replaceAll('\n', ',')}]`;
const [two, three] = [moves(2), moves(3)];
const wrong = three.replace('2 from B to C', '2 from B to A');

/** The verdict's or refusal's code, then each doubt's. */
function codes(text: string, options?: CheckOptions): string {
  const { note, doubts = [] } = checkMoves(text, options);
  return [note, ...doubts.map((doubt) => doubt.note)].map(({ code }) => code).join(' ');
}

function itGives(cases: Record<string, [expected: string, text: string, options?: CheckOptions]>) {
  for (const [name, [expected, text, options]] of Object.entries(cases))
    it(`gives ${expected} for ${name}`, () => expect(codes(text, options)).toBe(expected));
}

describe('a puzzle that is given', () => {
  const restated = `Initial state: [[2,1],[],[]]\n\n${moves(2, '0 1 2', '{N}. ' + SENTENCE)}\n\nFinal state: [[],[],[2,1]]\n\nThe whole list:\n\n${literal(2)}`;
  itGives({
    'a tower on the middle peg': ['unfinished', moves(2, 'A C B'), { disks: 2 }],
    'a goal of its own': ['unfinished', `Target: B\n${moves(2, 'A C B')}`, { disks: 2 }],
    'a start of its own': ['empty-peg', `From B to C:\n${moves(2, 'B A C')}`, { to: 'C' }],
    'a position of its own': ['empty-peg', '[2] [1] []\nB -> C\nA -> B', { disks: 2 }],
    'restated positions': ['optimal', restated, { disks: 2, to: '2' }],
    'restated positions, with nothing given': ['optimal', restated],
    'pegs from 0': ['optimal', moves(3, '1 0 2'), { from: '1', to: '2' }],
    'pegs from 1': ['optimal', moves(3, '2 3 1'), { from: 'Peg 2', to: 'peg 1' }],
    'letters for numbers': ['optimal', moves(3, '1 2 0'), { from: 'b', to: 'A' }],
    'numbers for letters': ['optimal', moves(3, 'A C B'), { from: '0', to: '1' }],
    'a number that could be either of two letters': ['bad-peg', three, { to: '2' }],
    'a peg 0 that no move touches': ['unfinished', '1 -> 2', { disks: 1, from: '1', to: '0' }],
    'a name that no move touches': ['unfinished', 'left -> right', { disks: 1, to: 'middle' }],
    'a peg that does not exist': ['bad-peg', moves(3, '0 1 2'), { to: '3' }],
    'a goal that is the start': ['same-ends', three, { to: 'A' }],
    'a start on the last peg': ['optimal', moves(3, 'C B A'), { from: 'C' }],
    'a closing sentence': [
      'optimal',
      `${literal(2)}\n\nThis takes all disks from peg 0 to peg 2.`,
      { disks: 2 },
    ],
    'a closing claim': ['larger-on-smaller', `${wrong}\n\nThe tower is now on C.`, { disks: 3 }],
    'remarks on pegs': [
      'optimal',
      `${three}\n\nPeg B was the spare, and A is empty.\nThe key is to move disk 3 from A to C.`,
      { disks: 3 },
    ],
    'a move in other words': [
      'optimal passed-over-pegs',
      `${three}\nNow disk 1 goes on B.`,
      { disks: 3 },
    ],
    'a later correction': [
      'optimal passed-over-pegs',
      `${three}\n\nCorrection: step 4 must be A to B.`,
      { disks: 3 },
    ],
  });
});

describe('a prompt', () => {
  const RULES = 'Move one disk at a time. A larger disk never lies on a smaller one.';
  const EXAMPLE = `Example: with 3 disks, the start is [[3, 2, 1], [], []], and the reply is:\n${literal(3)}`;
  const stacks = (at: number) =>
    [0, 1, 2]
      .map((peg) => `• Peg ${peg}: ${peg === at ? '4 (bottom), ... 2, 1 (top)' : '(empty)'}`)
      .join('\n');
  const FOUR_PEGS = '4 -> 1\n4 -> 3\n4 -> 2\n3 -> 2\n1 -> 2';
  const cases: [expected: string, text: string, prompt: string, options?: CheckOptions][] = [
    [
      'optimal',
      moves(2, '2 3 1'),
      'Tower of Hanoi, 2 disks and 3 pegs. Take the tower from Peg 2 to Peg 1.',
    ],
    [
      'optimal',
      FOUR_PEGS,
      `You have 3 disks and 4 pegs.\nBring all disks from Peg 4 to Peg 2:\n${RULES}\nExample:\n${moves(2, 'Peg_1 Peg_2 Peg_3')}`,
    ],
    ['unfinished', two, `Solve it for three disks. ${RULES}`],
    ['unfinished', two, 'Solve it for 3 disks.', { to: 'C' }],
    ['optimal', two, 'Solve it for 3 disks, from A to B.', { disks: 2, to: 'C' }],
    [
      'optimal',
      moves(4, '1 2 0'),
      `${EXAMPLE}\nYours has 4 disks.\nStart:\n${stacks(1)}\nGoal:\n${stacks(0)}`,
    ],
    ['optimal', moves(3, 'B C A'), 'Three disks sit on rod B. They must end up on rod A.'],
    ['optimal', moves(3, 'C A B'), 'Disks: 3\nSource: C\nSpare: A\nTarget: B'],
    ['optimal', moves(3, '2 0 1'), 'Carry a 3-disk tower from the last peg to the second peg.'],
    [
      'optimal',
      moves(3, 'A C B'),
      'Disks are numbered from 1 to 3. Take the 3 disks from peg 1 to peg 2.',
    ],
    ['optimal', moves(3, 'blue red green'), 'Take 3 disks from the blue peg to the green peg.'],
    [
      'optimal',
      'B -> C\nB -> A',
      'Initial state: [[3], [2, 1], []]\nGoal state: [[3, 2], [], [1]]',
    ],
    ['optimal', moves(3, 'B A C'), '把3个圆盘从B柱移到C柱。'],
    ['bad-peg', moves(2, '1 2 3'), 'Take 2 disks from peg 0 to peg 2.'],
    [
      'optimal',
      moves(3, 'B A C'),
      'Three rings are on peg B. Get them to C. Write in the form "A->B".',
    ],
    ...[
      'A tower of 3 disks stands on pole A. Rebuild it on pole B.',
      'You have 3 disks on peg A. Stack all 3 disks on peg B.',
      'Peg A holds 3 disks, and the target is the middle peg.',
      'Use 3 disks, and make B the destination.',
      'Move 3 disks (e.g. coins) from A to B.',
      'Move 3 disks, such as coins, from A to B.',
      '{"num_disks":3,"pegs":["A","B","C"],"source":"A","target":"B"}',
      JSON.stringify([{ role: 'user', content: 'Disks: 3\nStart: A\nGoal: B' }]),
    ].map((prompt): [string, string, string] => ['optimal', moves(3, 'A C B'), prompt]),
    ['optimal', moves(3, 'B C A'), '3 disks: B is the source, A the target.'],
    ['optimal unread-prompt', three, '3 disks are on A. Never leave them on B.'],
    ['optimal unread-prompt', two, 'Disk 2 is on A, and disk 1 is on B. Get the 2 disks to C.'],
    ['optimal mixed-prompt', two, 'Peg A has disk 2, and peg B has disk 1. Get the 2 disks to C.'],
    ['bad-pegs', two, 'Take 2 disks across 7 pegs.'],
    ['optimal', two, 'Solve the puzzle.', { disks: 2 }],
    ['optimal unread-prompt', two, 'Solve the puzzle.'],
    [
      'optimal unread-prompt unread-prompt',
      two,
      'Siirrä torni tangosta B tankoon A.',
      { disks: 2 },
    ],
    ['optimal unread-prompt', two, 'Solve 2 disks. They only go clockwise.'],
    ['optimal mixed-prompt', two, 'Solve it for 4 disks. Solve it for 2 disks.'],
    ['optimal mixed-prompt', two, 'Take 2 disks from A to B. The goal is peg C.'],
  ];
  for (const [expected, text, prompt, options] of cases)
    it(`gives ${expected} for ${JSON.stringify(prompt.slice(-60))}`, () =>
      expect(codes(text, { ...options, prompt })).toBe(expected));

  it('gives the size, and has its doubt settled by an option', () => {
    expect(checkMoves(two, { prompt: 'Use 2 disks.' }).assumed).toEqual(['start', 'goal']);
    const prompt = 'Use 4 disks. Use 2 disks.';
    const [{ change, message }] = checkMoves(two, { prompt }).doubts!;
    expect(message).toContain('gives 4 and 2 for the disks');
    expect(codes(two, { prompt, ...change })).toBe('optimal');
  });
});

describe('the choice of a list', () => {
  const given = { disks: 3 };
  const [start, goal] = [parsePosition('CABA'), tower(4, 'B')];
  const scramble = write(shape('{F} -> {T}'), [...solve(start, goal)]);
  itGives({
    'a tag on the first move’s line': ['optimal', `${two}\n<answer>${two}</answer>`, { disks: 2 }],
    'a tag before a draft': [
      'optimal',
      `<answer>\n${three}\n</answer>\nNot this:\n${wrong}`,
      given,
    ],
    'a wrong tag after a draft': [
      'larger-on-smaller',
      `${three}\n<ANSWER>${wrong}</ANSWER>`,
      given,
    ],
    'a tag with no moves': ['no-moves', `${three}\n<answer>I give up.</answer>`, given],
    'an empty tag': ['no-moves', `${three}\n<answer>\n</answer>`, given],
    'a tag that is cut off': ['unfinished', `${three}\n<answer>\nA -> C\nA -> B`, given],
    'talk of a tag': ['optimal', `${three}\n\nI left out the <answer> and </answer> tags.`, given],
    'a size above a tag': ['unfinished', `For 4 disks:\n<answer>${three}</answer>`],
    'a list chosen outside a tag': [
      'optimal',
      `${three}\n<answer>\n${wrong}</answer>`,
      { list: 1 },
    ],
    'a warm-up called the answer': [
      'optimal',
      `To answer this, a warm-up:\n${two}\n\nIn full:\n${three}`,
    ],
    'a wrong draft called the answer': [
      'optimal',
      `Final answer:\n${wrong}\n\nHm:\n${three}`,
      given,
    ],
    'a right draft': ['larger-on-smaller other-list', `${three}\n\nHm:\n${wrong}`, given],
    'a right thought': ['larger-on-smaller', `<think>\n${three}\n</think>\n${wrong}`, given],
    'a thought on the first move’s line': [
      'optimal',
      `<think>${wrong}\nNo.</think>${three}`,
      given,
    ],
    'a thought that ends on a move': ['optimal', `<think>${wrong}</think>\n${three}`, given],
    'a thought that a template opened': ['optimal', `${wrong}</think>\n${three}`, given],
    'a thought after the list': ['optimal', `${three}\n<think>\n${wrong}\n</think>`, given],
    'a list that is only thought': ['no-moves', `<think>${three}</think>\nI give up.`, given],
    'a thought that is cut off': ['no-moves', `<thinking>\n${three}\nNow let me`, given],
    'a tag in a thought': ['optimal', `<think><answer>${wrong}</answer></think>${three}`, given],
    'a refusal that restates the task': ['no-moves', 'Sorry: the tower goes from A to C.', given],
    'a lone move': ['optimal', 'Just move the only disk from A to C.', { disks: 1 }],
    'a heading that announces a move': [
      'optimal',
      three.replace('Move disk 3', '\n**Phase 2: move disk 3 from A to C**\n$&'),
      given,
    ],
    'a numbered heading that announces a move': [
      'optimal',
      moves(3, 'A B C', `{N}. ${SENTENCE}`).replace('4. ', '\n2. Move disk 3 from A to C:\n$&'),
      given,
    ],
    'a first move in other words, along the second’s way': [
      'larger-on-smaller',
      `Simply ${three.replace('2 from A to B', '2 from A to C')}`,
      given,
    ],
    'a position between two lists': ['optimal', `${three}\n\n[] [] [3, 2, 1]\n\n${three}`, given],
    'remarks in a row': [
      'optimal',
      `${three}\n\n1. Disk 1 cycles (A → C → B).\n2. Disk 3 moves once, from A to C.`,
      given,
    ],
    'a total after bare moves': ['optimal', 'A to B A to C B to C 3'],
    'a smaller example': ['optimal', `${three}\n\nActually, 2 disks go so:\n${two}`, given],
    'a larger example': ['optimal', `${three}\n\nAnd with one more:\n${moves(4)}`, given],
    'an excerpt': [
      'optimal',
      `${three}\n\nIt opens with:\n${three.split('\n', 3).join('\n')}`,
      given,
    ],
    'a scramble written twice': [
      'optimal',
      `${scramble}\n\nOnce more:\n${scramble}`,
      { start, goal },
    ],
    'a total after the last move': [
      'optimal',
      'move 1 from A to B move 2 from A to C move 1 from B to C 3',
    ],
    'a program': [
      'one-move',
      'def hanoi(n, a, b, c):\n  if n == 1:\n    print("Move disk 1 from", a, "to", c)\n    return\n  hanoi(n - 1, a, c, b)\n  hanoi(n - 1, b, a, c)',
    ],
  });

  it('keeps the lines of a tag’s moves', () => {
    expect(checkMoves(`One\r\nTwo <answer>${wrong}</answer>`, given).line).toBe(7);
  });

  it('takes a beginning for a tower only if the size is assumed', () => {
    for (const head of [
      'Here are the first 3 of the 15 moves:',
      'For 4 disks, begin with 2 disks:',
    ])
      expect(checkMoves(`${head}\n${two}\nShall I go on?`).message).toMatch(/^Optimal, if/);
  });
});
