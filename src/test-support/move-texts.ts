import type { CheckNote, CheckOptions, CheckResult } from 'ngx-hanoi/core';
import { shape, solution, write } from './move-shapes';

type Code = CheckNote['code'];

/** A text with the fields that its result must have, and the codes of its refusal or its doubt. */
export type MoveText = readonly [
  text: string,
  expected: Partial<CheckResult> & { code?: Code; doubt?: Code },
  options?: CheckOptions,
];

const SENTENCE = shape('Move disk {D} from {F} to {T}');
const sentences = write(SENTENCE);
const numbered = write(shape('{N}. Move disk {D} from {F} to {T}'));
const arrows = write(shape('{F} -> {T}'));
const pairs = write(shape('{F} {T}', { pegs: '1 2 3' }));
const literal = write(
  shape('[{D}, {F}, {T}]', { pegs: '0 1 2', head: 'moves = [', join: ', ', foot: ']' }),
);
const inline = write(shape('{F}->{T}', { join: ', ' }));

/** The text with `count` lines from line `line` on replaced. */
function edit(text: string, line: number, count: number, ...added: string[]): string {
  const lines = text.split('\n');
  lines.splice(line - 1, count, ...added);
  return lines.join('\n');
}

function withStates(move: string, state: (stacks: number[][]) => string): string {
  const stacks = [[3, 2, 1], [], []];
  const written = solution(3).map((each) => {
    stacks['ABC'.indexOf(each.to)].push(stacks['ABC'.indexOf(each.from)].pop()!);
    return write(shape(move), [each]) + state(stacks);
  });
  return written.join('\n');
}

const labelled = (
  stacks: number[][],
  label: (peg: string, disks: number[]) => string,
  join: string,
) => stacks.map((disks, peg) => label('ABC'[peg], disks)).join(join);

const OPTIMAL = { verdict: 'optimal', moveCount: 7 } as const;
const unreadable = (code: Code, line?: number) =>
  ({ verdict: 'unreadable', code, ...(line && { line }) }) as const;
const illegal = (illegalMove: number) => ({ verdict: 'illegal', illegalMove }) as const;
const CODE =
  '```python\ndef hanoi(n, source, target, aux):\n    if n == 1:\n        print(f"Move disk 1 from {source} to {target}")\n        return\n    hanoi(n-1, source, aux, target)\n    print(f"Move disk {n} from {source} to {target}")\n    hanoi(n-1, aux, target, source)\n\nhanoi(3, "A", "C", "B")\n```';

export const TEXTS: Readonly<Record<string, MoveText>> = {
  'one move of no known tower': ['A -> C', unreadable('one-move')],
  'one move': ['A -> C', { verdict: 'optimal', moveCount: 1 }, { disks: 1 }],
  'one sentence': ['Move a disk from a to c', { verdict: 'optimal', moveCount: 1 }, { disks: 1 }],
  'one triple': ['[[1, 0, 2]]', { verdict: 'optimal', moveCount: 1 }, { disks: 1 }],
  'one pair after its count': ['1\n1 3', { verdict: 'optimal', moveCount: 1 }, { disks: 1 }],
  'two moves': ['1. A to B\n2. A to C', { verdict: 'unfinished', moveCount: 2 }],
  'states on the line': [
    withStates('{F} -> {T}', (s) => `   ${labelled(s, (p, d) => `${p}=[${d}]`, ' ')}`),
    OPTIMAL,
  ],
  'states after a bar': [
    withStates(
      'disk {D}: {F} to {T}',
      (s) => ` | ${labelled(s, (p, d) => `${p}: ${d.join(' ')}`, ' | ')}`,
    ),
    OPTIMAL,
  ],
  'states as a dictionary': [
    withStates('Move {F} to {T}', (s) => `\n{${labelled(s, (p, d) => `'${p}': [${d}]`, ', ')}}`),
    OPTIMAL,
  ],
  'states on three lines': [
    withStates(
      'Move disk {D} from {F} to {T}',
      (s) => `\n${labelled(s, (p, d) => `Peg ${p}: ${d.join(' ')}`, '\n')}\n-----`,
    ),
    OPTIMAL,
  ],
  'states without labels': [withStates('{F} {T}', (s) => `\nState: ${JSON.stringify(s)}`), OPTIMAL],
  'states as pictures': [
    withStates(
      '{F} -> {T}',
      (s) => `\n${s.map((d) => '='.repeat(d.length) || '|').join('  ')}\nA  B  C`,
    ),
    OPTIMAL,
  ],
  'states in table cells': [
    '| Move | A | B | C |\n' +
      withStates('| {F} → {T} |', (s) => s.map((d) => ` ${d.join(',') || '-'} |`).join('')),
    OPTIMAL,
  ],
  'a comment among the moves': [edit(arrows, 4, 0, '# now the largest goes from A to C'), OPTIMAL],
  'a remark on a move': [
    edit(sentences, 4, 1, 'Move disk 3 from A to C (the largest disk is now in place)'),
    OPTIMAL,
  ],
  'a remark that names a peg': [
    edit(sentences, 3, 1, 'Move disk 1 from C to B (now C is free)'),
    OPTIMAL,
  ],
  'a remark after a dash': [
    edit(numbered, 3, 1, '3. Move disk 1 from C to B — this frees C for disk 3'),
    OPTIMAL,
  ],
  'a legend': [`Each move is [disk id, from peg, to peg].\n${literal}`, OPTIMAL],
  'a goal like a move': [`Goal: A -> C\n${arrows}`, OPTIMAL],
  'a note like a move': [`${sentences}\n\nNote: move disk 3 from A to C only once.`, OPTIMAL],
  'a count in an example': [`For example, 2 disks need 3 moves. With 3 disks:\n${arrows}`, OPTIMAL],
  'two lists with no word between': [`${arrows}\n\n${arrows}`, OPTIMAL],
  'a garbled move': [edit(sentences, 4, 1, 'asdf'), unreadable('unread-move', 4)],
  'tuples with the disk last': [write(shape('({F}, {T}, {D})', { pegs: '1 2 3' })), OPTIMAL],
  'triples that read both ways': ['1 2 1\n1 3 2\n2 3 1', unreadable('unclear-columns', 1)],
  'keys in any order': [
    '[{"from":"A","to":"B","disk":1},{"disk":2,"to":"C","from":"A"},{"to":"C","disk":1,"from":"B"}]',
    { verdict: 'optimal', moveCount: 3 },
  ],
  'a broken first object': [
    write(shape('{\n"from": "{F}",\n"to": "{T}"\n}', { join: ',\n' })).replace('"C"', 'null'),
    unreadable('unread-move', 1),
  ],
  'an export in a code fence': [
    '```json\n{"start":"BA","goal":"BC","moves":[{"disk":1,"from":"A","to":"C","movesLeft":0}]}\n```',
    { verdict: 'optimal', moveCount: 1 },
  ],
  'an export without its start': [
    '{"goal":"BC","moves":[{"disk":1,"from":"A","to":"C","movesLeft":0}]}',
    unreadable('half-an-export'),
  ],
  'colour codes': [edit(sentences, 1, 1, '\x1b[32mMove disk 1 from A to C\x1b[0m'), OPTIMAL],
  'stray words on the first move': [
    edit(sentences, 1, 1, 'Move disk 1 from A to C 斗旧搽核'),
    OPTIMAL,
  ],
  'a linking word': [edit(sentences, 7, 1, 'Finally, move disk 1 from A to C.'), OPTIMAL],
  phases: [
    edit(
      edit(
        edit(arrows, 5, 0, '', 'Phase 3: move 2 disks from B to C'),
        4,
        0,
        '',
        'Phase 2: the largest disk',
      ),
      1,
      0,
      'Phase 1: move the top 2 disks from A to B',
    ),
    OPTIMAL,
  ],
  'a chat with code after': [
    `For 3 disks:\n\n${numbered}\n\nHere is the code:\n\n${CODE}`,
    OPTIMAL,
  ],
  'a chat with code before': [`${CODE}\n\nOutput:\n\`\`\`\n${sentences}\n\`\`\``, OPTIMAL],
  'a chat with a plan': [
    `To solve it with 3 disks:\n1. Move the top 2 disks from A to B.\n2. Move the largest disk from A to C.\n3. Move the 2 disks from B to C.\n\nThe moves:\n\n${numbered}\n\nThat takes 2^3 - 1 = 7 moves.`,
    OPTIMAL,
  ],
  'an explanation after': [
    `${numbered}\n\nThe key idea is that we can only move disk 3 from A to C once the others are on B.`,
    OPTIMAL,
  ],
  'an explanation with two moves': [
    `${arrows}\n\nNote how the list above always begins with A -> C and then A -> B.`,
    OPTIMAL,
  ],
  'thinking first': [`<think>\nA -> B\nA -> C\nno...\n</think>\n${literal}`, OPTIMAL],
  'a wrong draft': [`A -> B\nA -> B\n\nWait, that is wrong. Let me redo it.\n\n${arrows}`, OPTIMAL],
  'a shortened draft': [`A -> C\nA -> B\n...\n\nFinal answer:\n${arrows}`, OPTIMAL],
  'a wrong answer in another form': [
    `${numbered}\n\nFinal answer: A->C, A->C, C->B`,
    { ...OPTIMAL, doubt: 'other-list' },
  ],
  'a wrong first move in the answer': [
    `${arrows}\n\nFinal answer:\n${edit(arrows, 1, 1, 'B -> C')}`,
    illegal(1),
  ],
  'a shorter answer': [
    `${literal}\n\nActually:\nmoves = [[1, 0, 2]]`,
    { ...OPTIMAL, doubt: 'passed-over-pegs' },
  ],
  'two lists on a line': [`Draft: ${inline}. Final answer: A->C, A->C, C->B, A->C`, illegal(2)],
  'two runs': [`n = 2\n${write(SENTENCE, solution(2))}\nn = 3\n${sentences}`, OPTIMAL],
  'a broken answer after a draft': [
    `${literal}\n\nFinal answer: A->C, A->B, C->`,
    { ...OPTIMAL, doubt: 'other-list' },
  ],
  'a shortened answer after a draft': [
    `${literal}\n\nFinal answer:\nmoves = [[1, 0, 2], ...]`,
    { ...OPTIMAL, doubt: 'passed-over-pegs' },
  ],
  'dots among the moves': [edit(sentences, 4, 2, '…'), unreadable('shortened', 4)],
  'dots at the end': [edit(sentences, 4, 4, '... and so on'), unreadable('shortened', 4)],
  'dots at the end of a line': ['A->C, A->B, C->B, ...', unreadable('shortened', 1)],
  'a missing peg': [edit(sentences, 4, 1, 'Move disk 3 from A to'), unreadable('unread-move', 4)],
  'a missing source': [edit(sentences, 4, 1, 'Move disk 3 to C'), unreadable('unread-move', 4)],
  'a missing peg at the end': [
    edit(sentences, 7, 1, 'Move disk 1 from A'),
    unreadable('unread-move', 7),
  ],
  'a missing peg at the start': [edit(arrows, 1, 1, 'A ->'), unreadable('unread-move', 1)],
  'a fourth peg': [edit(sentences, 4, 1, 'Move disk 3 from A to D'), unreadable('more-pegs', 4)],
  'a fourth number': [edit(pairs, 4, 1, '1 4'), unreadable('more-pegs', 4)],
  'a lone number': [edit(pairs, 4, 1, '1'), unreadable('unread-move', 4)],
  'a number too many': [edit(pairs, 7, 1, '1 3 2'), unreadable('unread-move', 7)],
  'a letter for a digit': [edit(pairs, 4, 1, 'l 3'), unreadable('unread-move', 4)],
  'a move in words': [
    edit(sentences, 4, 1, 'Now put the big one on the right'),
    unreadable('unread-move', 4),
  ],
  'a move in another form': [edit(sentences, 4, 1, 'A -> C'), OPTIMAL],
  'a short tuple': [literal.replace('[3, 0, 2]', '[3, 0]'), unreadable('unread-move', 1)],
  'a slip in a line': ['AC AB CB AX BA BC AC', unreadable('unread-move', 1)],
  'a slip at the end of a line': ['AC AB CB AC BA BC AX', unreadable('unread-move', 1)],
  'a short row': ['disk,from,to\n1,A,C\n2,A,\n1,C,B', unreadable('unread-move', 3)],
  'a change of form': [`${edit(sentences, 5, 3)}\n\nB -> A\nB -> C\nA -> C`, OPTIMAL],
  'code alone': [CODE, unreadable('no-moves')],
  prose: ['I went from London to Paris in 2019, and 3 of us came back.', unreadable('no-moves')],
  'a recipe': ['2 eggs\n1 cup of flour\n3 spoons of sugar', unreadable('no-moves')],
  'other numbers': ['12,40\n13,52\n14,61', unreadable('no-moves')],
  'disks alone': ['1 2 1 3 1 2 1', unreadable('unread-move')],
  'states alone': ['AAA\nAAC\nABC\nABB', unreadable('no-moves')],
  'disks numbered from the largest': [
    'disk 2: A -> B\ndisk 1: A -> C\ndisk 2: B -> C',
    unreadable('largest-first'),
  ],
  nothing: [' \n', unreadable('empty')],
  'a move to the same peg': [edit(arrows, 3, 1, 'C -> C'), illegal(3)],
  'a disk that does not exist': [`Disks: 2\n${sentences}`, illegal(4)],
  'a count in a sentence': [`Solution for 4 disks:\n${sentences}`, { verdict: 'unfinished' }],
  'a count as n': [`n = 4\n${arrows}`, { verdict: 'unfinished' }],
  'a count in the answer to a prompt': [
    `Enter number of disks: 4\n${arrows}`,
    { verdict: 'unfinished' },
  ],
  'a count on the line': [`Moves for 4 disks: ${inline}`, { verdict: 'unfinished', moveCount: 7 }],
  'a count after the moves': [`${arrows}\n\nWith 4 disks it takes 15.`, OPTIMAL],
  'a list of disks': [`Disks: 1 (small), 2, 3 (large)\n\n${sentences}`, OPTIMAL],
  'an option over a stated count': [`Disks: 4\n${arrows}`, OPTIMAL, { disks: 3 }],
  'too many disks stated': [`Disks: 21\n${arrows}`, unreadable('too-many-disks')],
  'too many disks named': [
    edit(sentences, 4, 1, 'Move disk 30 from A to C'),
    unreadable('too-many-disks'),
  ],
};
