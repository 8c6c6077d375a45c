// Installs the library into a new Angular app outside the checkout, runs its command and wins a game.
import { equal } from 'node:assert';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { run } from '../../tools/run';
import { createHost } from './host';
import { playInHost } from './play';

const { values: options } = parseArgs({
  options: {
    angular: { type: 'string', default: '21' },
    git: { type: 'boolean', default: false },
    zone: { type: 'boolean', default: false },
    ssr: { type: 'boolean', default: false },
  },
});

const [, tarball, peers] = /^npm install (\S+\.tgz) (.+)$/m.exec(
  readFileSync('README.md', 'utf8'),
)!;
const folder = mkdtempSync(join(tmpdir(), 'ngx-hanoi-'));
try {
  const cwd = createHost(folder, options);
  if (!options.git) run('npm', ['pack', '--silent', '--pack-destination', cwd]);
  const source = options.git ? `git+${pathToFileURL('.')}` : tarball;
  run('npm', ['install', source, ...peers.replaceAll('@21', `@${options.angular}`).split(' ')], {
    cwd,
  });

  const inPlainNode = `
    import { equal } from 'node:assert';
    import { distance, parsePosition } from 'ngx-hanoi/core';
    equal(distance(parsePosition('ABB'), parsePosition('BAA')), 5n);
    await import('ngx-hanoi/batch');
    import.meta.resolve('ngx-hanoi/testing');`;
  run('node', ['--input-type=module'], {
    cwd,
    input: inPlainNode,
    stdio: ['pipe', 'inherit', 'inherit'],
  });

  const verdict = execSync('npx --no ngx-hanoi check', {
    cwd,
    input: 'AB AC BC',
    encoding: 'utf8',
  });
  equal(verdict, 'Optimal: 2 disks from A to C in 3 moves.\n');

  // Programs written for earlier releases. The host's build compiles all that is in its `src`.
  cpSync('e2e/package/released', join(cwd, 'src/released'), { recursive: true });
  run('npx', ['ng', 'build'], { cwd });
  await playInHost(join(cwd, 'dist/host/browser'));
  console.log(`Won a game in a new app: ${JSON.stringify(options)}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
