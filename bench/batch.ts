import { formatCsv } from 'ngx-hanoi/batch';
import { solve, tower, type CheckResult, type DiskMove } from 'ngx-hanoi/core';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleave, seconds, timed, type Figure } from './figures';

const ANSWERS = 2000;
const ANSWER_LENGTH = 10_000;

const STYLES: ((move: DiskMove, step: number) => string)[] = [
  ({ disk, from, to }, step) => `${step}. Move disk ${disk} from ${from} to ${to}`,
  ({ disk, from, to }, step) => `- **Step ${step}:** disk ${disk}, peg ${from} → peg ${to}`,
  ({ disk, from, to }) => `Move disk ${disk} from rod ${from} to rod ${to}.`,
];
const OPENINGS = [
  'First,',
  'Note that',
  'As before,',
  'Wait,',
  'In other words,',
  'Recall that',
  'So',
];
const CLAIMS = [
  'the largest disk can move only when nothing rests on it',
  'the smaller disks have to wait on the spare peg',
  'each level of the recursion doubles the work and adds 1',
  'no disk may ever lie on a smaller one',
  'the smallest disk moves on every other turn',
  'peg B serves as the auxiliary here',
  'the total follows from T(n) = 2T(n - 1) + 1',
  'the same pattern solves the smaller puzzle',
  'I should check the state after each phase',
  'the rest of the tower then goes to C',
  'parity decides where the first disk goes',
];

interface Answer {
  readonly disks: number;
  readonly response: string;
}

/** A made-up model answer: prose, then a list of moves. Every fourth answer omits a move. */
function answer(index: number): Answer {
  const disks = 3 + (index % 5);
  const moves = [...solve(tower(disks, 'A'), tower(disks, 'C'))];
  if (isSpoiled(index)) moves.splice(1, 1);
  const list = moves.map((move, at) => STYLES[index % STYLES.length](move, at + 1)).join('\n');
  let prose = `Let me work out the Tower of Hanoi with ${disks} disks.\n\n`;
  for (let at = index; prose.length + list.length < ANSWER_LENGTH; at++) {
    const [claim, reason] = [at, at >> 2].map((each) => CLAIMS[each % CLAIMS.length]);
    prose += `${OPENINGS[at % OPENINGS.length]} ${claim}, since ${reason}.${at % 3 ? ' ' : '\n\n'}`;
  }
  return { disks, response: `${prose}\n\nHere are the moves:\n\n${list}\n\nI hope this helps!` };
}

function isSpoiled(index: number): boolean {
  return index % 4 === 3;
}

/** Runs the CLI's `check` and counts its wrong verdicts, so that a fast but wrong checker fails. */
function wrongVerdicts(file: string): number {
  const args = ['dist/cli/main.js', 'check', file, '--field', 'response', '--json'];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const right = stdout
    .trim()
    .split('\n')
    .filter((line, index) => {
      const { verdict } = JSON.parse(line) as CheckResult;
      return verdict === (isSpoiled(index) ? 'illegal' : 'optimal');
    });
  return ANSWERS - right.length;
}

export async function measureBatch(): Promise<Figure[]> {
  const answers = Array.from({ length: ANSWERS }, (_, index) => answer(index));
  const folder = mkdtempSync(join(tmpdir(), 'ngx-hanoi-'));
  const [jsonl, csv] = [join(folder, 'answers.jsonl'), join(folder, 'answers.csv')];
  writeFileSync(jsonl, answers.map((each) => JSON.stringify(each)).join('\n'));
  const rows = answers.map(({ disks, response }) => [disks, response]);
  writeFileSync(csv, formatCsv([['disks', 'response'], ...rows]));
  let wrong = 0;
  const timeOf = (file: string): number =>
    timed(() => (wrong = Math.max(wrong, wrongVerdicts(file))));
  const times = await interleave(
    3,
    () => timeOf(jsonl),
    () => timeOf(csv),
  );
  rmSync(folder, { recursive: true });
  return [
    seconds('The command on 2,000 answers of 10 kB, as JSONL', times[0], 15),
    seconds('The same, as CSV', times[1], 15),
    { name: 'Wrong or refused among them', measured: `${wrong}`, target: '0', isMet: wrong === 0 },
  ];
}
