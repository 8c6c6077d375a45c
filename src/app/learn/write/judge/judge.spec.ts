import { TestBed } from '@angular/core/testing';
import { thirdPeg } from 'ngx-hanoi/core';
import { injectExplanation } from '../explain';
import { interpretJavaScript } from '../run/javascript';
import { Recorder } from '../run/recorder';
import { LIMITS, type Trial } from '../run/recording';
import { TESTS } from '../workbench';
import { judge } from './judge';

const RIGHT = `function solve(n, src, dst, via) {
  if (n === 0) return
  solve(n - 1, src, via, dst)
  move(n, src, dst)
  solve(n - 1, via, dst, src)
}`;
const printing = (line: string) => RIGHT.replace('move(n, src, dst)', line);

function run(code: string, trial: Trial = { disks: 3, from: 'A', to: 'C' }) {
  const recorder = new Recorder();
  const { disks, from, to } = trial;
  interpretJavaScript(code, recorder, [disks, from, to, thirdPeg(from, to)]);
  const result = judge(trial, recorder.recording);
  return {
    ...result,
    said: TestBed.runInInjectionContext(injectExplanation)(result).join(' ').trim(),
    stack: result.trace.stackAt(result.stop).map(({ call, line }) => `${call.name} ${line}`),
    position: result.steps[result.stop].position as string,
  };
}

describe("a pupil's program", () => {
  const solutions = {
    'the textbook': RIGHT,
    'pegs alone': RIGHT.replace('move(n, ', 'move('),
    'a call of its own at the top': `${RIGHT}\nmodule.exports = solve; solve(15 + Number(prompt()), 'A', 'B', 'C')`,
    'a print that names only the target': printing('console.log("Move disk %d to %s", n, dst)'),
    'a print in Chinese': printing('console.log(`把盘子${n}从${src}移到${dst}`)'),
    'arrows and a helper': `const carry = (n, a, b, c) => (n && (carry(n - 1, a, c, b), move(a, b), carry(n - 1, c, b, a)))
      const solve = (...args) => carry(...args) // done`,
    'printed sentences': printing('console.log("Move disk", n, "from", src, "to", dst)'),
    'prints among remarks': printing('console.log(`in call ${n}\\n${src} -> ${dst}`)'),
    'a move of its own that prints': `${RIGHT}\nfunction move(n, a, b) { console.log(a + ' -> ' + b) }`,
    'a loop': `function solve(n, src, dst, via) {
      const jobs = [[n, src, dst, via]];
      do { const [k, a, b, c] = jobs.pop();
        switch (k) { case 1: move(a, b); break
          default: jobs.push([k - 1, c, b, a], [1, a, b, c], [k - 1, a, c, b]) }
      } while (jobs.length)
    }`,
  };
  for (const [name, code] of Object.entries(solutions)) {
    it(`passes every test with ${name}`, () => {
      for (const trial of [...TESTS, { disks: 10, from: 'A', to: 'C' } as const]) {
        const { outcome, steps } = run(code, trial);
        expect([outcome.kind, steps.at(-1)!.moves]).toEqual(['solved', 2 ** trial.disks - 1]);
      }
    });
  }

  it('makes a printed move in the call that prints it', () => {
    const { steps } = run(solutions['prints among remarks']);
    const movers = steps.flatMap(({ move, call }) => (move ? call!.disk : []));
    expect(movers).toEqual([1, 2, 1, 3, 1, 2, 1]);
  });

  it('stops at an illegal move, called or printed, with its line and its call', () => {
    for (const code of [RIGHT, solutions['printed sentences']]) {
      const { said, stack, position } = run(code.replace('1, src, via, dst', '1, src, dst, via'));
      expect(said).toMatch(/Move 2, on line 4.*Disk 2 cannot go on disk 1.*solve\(2, A, C, B\)/);
      expect([stack, position]).toEqual([['solve(3, A, C, B) 3', 'solve(2, A, C, B) 4'], 'AAC']);
    }
  });

  it('traces an illegal move back to the call that prepared it wrongly', () => {
    expect(run(RIGHT.replace('via, dst, src)', 'via, src, dst)')).said).toMatch(
      /^Move 4.*Before that, solve\(2, A, B, C\) did not do its job/,
    );
  });

  it('names the smallest call that did not do its job', () => {
    const short = run(RIGHT.replace('solve(n - 1, via, dst, src)', ''), TESTS[1]);
    expect(short.said).toBe(
      'solve(2, A, C, B) did not do its job. It was to take 2 disks from A to C. It left the disks in other places.',
    );
    expect(run(RIGHT.replace('move(n, src, dst)', '')).said).toMatch(
      /^solve\(1, A, C, B\) did not.*moved nothing/,
    );
    const astray = run(`function solve(n, src, via, dst) {
      if (n) solve(n - 1, src, dst, via), move(src, dst), solve(n - 1, via, src, dst)
    }`);
    expect([astray.said, astray.position]).toEqual([
      jasmine.stringContaining('It ended on B.'),
      'AAB',
    ]);
  });

  it('reads no moves in the names of variables', () => {
    for (const trial of TESTS.slice(0, 3))
      expect(run(printing('console.log("Move from src to dst")'), trial).said).toContain(
        'no moves could be read',
      );
  });

  it('knows an endless recursion, also behind an illegal move', () => {
    expect(run(RIGHT.replace('if (n === 0) return', '')).said).toMatch(
      /base case.*solve\(3, A, C, B\), solve\(2, A, B, C\), solve\(1, A, C, B\), solve\(0,/,
    );
    expect(run(RIGHT.replace('n - 1, via', 'n, via')).said).toMatch(/illegal.*base case/);
  });

  it('is stopped at each limit, though it catches what is thrown', () => {
    const looping = (body: string) => run(`function solve() { for (;;) try { ${body} } catch {} }`);
    expect(looping('').said).toContain('200,000 lines');
    expect(looping('move("A", "B"); move("B", "A")').said).toContain('10,000 calls');
    const flood = looping('console.log("x".repeat(70_000))');
    expect([flood.outcome, flood.output.length]).toEqual([
      { kind: 'limit', limit: 'output', line: 1 },
      LIMITS.output,
    ]);
  });

  it("gives the language's own message, at its line and in its call", () => {
    const { said, stack } = run(RIGHT.replace('move(n, src', 'move(n, source'));
    expect(said).toContain('Line 4: ReferenceError: source is not defined');
    expect(stack.at(-1)).toBe('solve(1, A, C, B) 4');
    expect(run(RIGHT.replace('(n === 0)', '(n === 0')).said).toMatch(/^Line 2: SyntaxError/);
    expect(run('').said).toMatch(/must define solve.*solve is not defined/);
    expect(run(RIGHT.replace('move(n, src, dst)', 'move(src, n)')).said).toContain('move(A, 1)');
  });
});
