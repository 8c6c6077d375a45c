import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const COMMAND = resolve(manifest.bin['ngx-hanoi']);
const SOLVED = 'A -> B\nA -> C\nB -> C';
const OPTIMAL = 'Optimal: 2 disks from A to C in 3 moves.\n';
const jsonl = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

function run(args, input = '', files = {}) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const name in files) writeFileSync(join(cwd, name), files[name]);
  return spawnSync(process.execPath, [COMMAND, ...args.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
  });
}

test('checks standard input, and exits by the verdict', () => {
  expect(run('check', SOLVED)).toMatchObject({ status: 0, stdout: OPTIMAL, stderr: '' });
  expect(run('check - --disks 3', SOLVED)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Unfinished: 3/),
  });
  expect(run('check', 'Hello')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Unreadable: /),
  });
});

test('prints a doubt with the flag that takes its other reading', () => {
  expect(run('check', 'AC AB CB').stdout).toMatch(/^Optimal: .*\nDoubt: .* pass --to C\.\n$/);
  expect(run('check --to C', 'AC AB CB').stdout).toMatch(/^Unfinished: .*\n$/);
});

test('takes the pegs and the rule, and points to --pegs', () => {
  const list = 'AB AC AD CD BD';
  expect(run('check', list).stdout).toMatch(/^Unreadable: .* pass --pegs 4\.\n$/);
  expect(run('check --pegs 4 --to D', list).status).toBe(0);
  expect(run('check --pegs 4 --rule cyclic', list).stdout).toMatch(/^Illegal .* the cyclic rule/);
});

test('checks the other files when some cannot be read', () => {
  const files = { 'old.txt': Buffer.from('Étape: A à C', 'latin1'), 'good.txt': SOLVED };
  const { status, stdout, stderr } = run('check missing.txt old.txt good.txt', '', files);
  expect([status, stdout]).toEqual([2, `good.txt: ${OPTIMAL}`]);
  expect(stderr).toMatch(/missing.txt: .*no such file.*\n.*old.txt: .*Save it as UTF-8/);
});

test('prints a line of JSON for each row of a batch, a bad one included', () => {
  const batch = `${jsonl({ id: 'a', said: SOLVED })}{"id":\n${jsonl({ disks: 3, said: SOLVED })}`;
  const { status, stdout } = run('check --field said --disks 2 --json', batch);
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { row: 1, id: 'a', verdict: 'optimal', moveCount: 3 },
    { row: 2, verdict: 'unreadable', message: 'The row is not valid JSON.' },
    { row: 3, verdict: 'unfinished' },
  ]);
});

test('takes an unmistakable field, and asks for any other', () => {
  const sure = run('check', 'disks,text\n2,AB AC BC\n3,AB AC BC\n');
  expect(sure.stderr).toContain('Checking the field "text"');
  expect(sure.stdout).toContain(
    '2 disks: 1 of 1 solved (100%), 1 optimal, 0 in doubt\n3 disks: 0 of 1',
  );
  const row = { solution: SOLVED, response: SOLVED };
  const unsure = run('check', jsonl(row, row));
  expect([unsure.status, unsure.stdout]).toEqual([2, '']);
  expect(unsure.stderr).toContain('"solution", "response"');
});

test('explains itself, and exits 2 on bad usage', () => {
  expect(run('--help').stdout).toContain('--disks N');
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  for (const args of [
    'solve',
    'check --disk 3',
    'check --disks x',
    'check --disks 21',
    'check --to Z',
    'check --pegs 6',
    'check --rule spiral',
    'check --pegs 4 --disks 11',
  ])
    expect(run(args, SOLVED).status, args).toBe(2);
});

test('answers while a batch still arrives, and stops quietly when its reader has gone', async () => {
  const child = spawn(process.execPath, [COMMAND, 'check', '--field', 'text']);
  const rows = jsonl({ text: SOLVED }).repeat(100);
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  child.stdin.on('error', () => undefined).write(rows);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.end(rows);
  expect([(await once(child, 'close'))[0], stderr]).toEqual([141, '']);
});
