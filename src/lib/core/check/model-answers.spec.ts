import { checkMoves, type CheckOptions, type DiskMove } from 'ngx-hanoi/core';
import { fc } from '../../../test-support/arbitraries';
import { shape, solution, write } from '../../../test-support/move-shapes';

// Model-written, in the manner of models' answers. N is the size, and S, V and G the pegs.
const BEFORE = [
  'We need to move {N} disks from peg {S} to peg {G}, using peg {V} as the auxiliary.',
  'The minimum is 2^{N} - 1 moves, since T(n) = 2T(n-1) + 1.',
  '**Plan**\n1. Move the top n-1 disks from {S} to {V}.\n2. Move disk {N} from {S} to {G}.\n3. Move the n-1 disks from {V} to {G}.',
  'Initial state: [[3, 2, 1], [], []]\nGoal state: [[], [], [3, 2, 1]]',
  'Okay, so I have this Tower of Hanoi problem. Let me recall how it works. The largest disk has to reach peg {G}, and for that everything else must be on peg {V}. Wait, is the first move to {V} or to {G}? That depends on whether {N} is odd. Let me just write it out and check.',
  'To answer this, I warm up with 2 disks:\n{TWO}',
  'First attempt:\n{WRONG}\n\nHmm, that breaks the rules. Let me redo it.',
  '<think>\nLet me try.\n{WRONG}\nNo, that fails. Again:\n{OTHER}\nGood.\n</think>',
  'Step by step:\n\n{OTHER}\n\nFinal state: [[], [], [3, 2, 1]]',
  '```python\ndef hanoi(n, source, target, spare):\n    if n == 0:\n        return\n    hanoi(n - 1, source, spare, target)\n    print(f"Move disk {n} from {source} to {target}")\n    hanoi(n - 1, spare, target, source)\n```',
  '- Source: peg {S}\n- Auxiliary: peg {V}\n- Target: peg {G}',
];
const HEADS = ['Here is the full sequence:', '### Solution', '**Final answer:**', 'So:', ''];
const AFTER = [
  'This takes all disks from peg {S} to peg {G}.',
  'All {N} disks are now on peg {G}, and pegs {S} and {V} are empty.',
  'Peg {V} served as the spare throughout.',
  'The middle step moves disk {N} from peg {S} to peg {G}; the rest is symmetric.',
  'Final state:\n- Peg {S}: []\n- Peg {V}: []\n- Peg {G}: [3, 2, 1]',
  '**Why it works**\n- The first half parks the smaller disks on {V}.\n- Then disk {N} goes to {G}.\n- The second half brings them from {V} to {G}.',
  'For comparison, 2 disks would take:\n{TWO}',
  'Each entry is [disk, from, to], so [1, 0, 2] takes disk 1 from peg 0 to peg 2.',
  'No larger disk ever lies on a smaller one. Shall I do 10 disks next?',
];
const STYLES = [
  shape('Move disk {D} from Peg {F} to Peg {T}'),
  shape('{N}. Move disk {D} from {F} to {T}'),
  shape('{N}. **Disk {D}**: {F} → {T}'),
  shape('{F} -> {T}', { head: '```\n', foot: '\n```' }),
  shape('[{D}, {F}, {T}]', { head: 'moves = [', join: ', ', foot: ']' }),
  shape('  [{D}, {F}, {T}]', { head: 'moves = [\n', join: ',\n', foot: '\n]' }),
  shape('| {N} | {D} | {F} | {T} |', { head: '| Step | Disk | From | To |\n|---|---|---|---|\n' }),
];
const SPOILERS = {
  optimal: (moves: DiskMove[]) => moves,
  unfinished: (moves: DiskMove[]) => moves.slice(0, -1),
  illegal: (moves: DiskMove[]) => moves.toSpliced(-2, 0, moves[moves.length - 3]),
};

const answers = fc
  .record({
    disks: fc.integer({ min: 3, max: 6 }),
    names: fc.constantFrom('A B C', '0 1 2', '1 2 3', '2 3 1', 'B A C', '1 0 2'),
    style: fc.constantFrom(...STYLES),
    other: fc.constantFrom(...STYLES),
    before: fc.subarray(BEFORE, { maxLength: 4 }),
    head: fc.constantFrom(...HEADS),
    after: fc.subarray(AFTER, { maxLength: 3 }),
    isTagged: fc.constantFrom(false, false, false, true),
    isPrompted: fc.boolean(),
    truth: fc.constantFrom('optimal' as const, 'optimal', 'unfinished', 'illegal'),
  })
  .map(({ disks, names: pegs, style, other, before, head, after, isTagged, isPrompted, truth }) => {
    const [S, V, G] = pegs.split(' ');
    const values: Record<string, string> = {
      ...{ N: `${disks}`, S, V, G },
      TWO: write({ ...style, pegs }, solution(2)),
      WRONG: write({ ...style, pegs }, solution(disks).toSpliced(2, 1)),
      OTHER: write({ ...other, pegs }, solution(disks)),
    };
    const list = write({ ...style, pegs }, SPOILERS[truth](solution(disks)));
    const text = [...before, head, isTagged ? `<answer>\n${list}\n</answer>` : list, ...after]
      .join('\n\n')
      .replace(/\{([A-Z]+)\}/g, (_, key: string) => values[key]);
    const prompt = `Solve Hanoi for ${disks} disks. Take them from peg ${S} to peg ${G}.`;
    const options: CheckOptions = isPrompted ? { prompt } : { disks, from: S, to: G };
    return { text, options, truth };
  });

describe('answers in the manner of models, with the puzzle given', () => {
  it('get no wrong verdict, and under 3% of the right ones a doubt', () => {
    const graded = fc
      .sample(answers, { numRuns: 1500, seed: 22 })
      .map((answer) => ({ ...answer, ...checkMoves(answer.text, answer.options) }));
    const right = graded.filter(({ truth }) => truth === 'optimal');
    expect(graded.filter(({ verdict, truth }) => verdict !== truth).slice(0, 1)).toEqual([]);
    expect(right.filter(({ doubts }) => doubts).length).toBeLessThan(0.03 * right.length);
  });
});
