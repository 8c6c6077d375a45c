import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../tools/run';

const APP = `
import { Component } from '@angular/core';
import { HanoiGame } from 'ngx-hanoi';

@Component({
  selector: 'app-root',
  imports: [HanoiGame],
  template: '<h1>Host</h1><button>Mine</button><main style="width: 500px"><hanoi-game /></main>',
})
export class App {}
`;

/** Compiles only while options and texts may name just A to C. */
export const THREE_PEGS = `
import { HanoiIntl, type HanoiConfig } from 'ngx-hanoi';

export const keys: Record<'A' | 'B' | 'C', string> = { A: '1', B: '2', C: '3' };
export const config: HanoiConfig = { keys };
export class ThreeRoles extends HanoiIntl {
  override pegRoles = { A: 'Start', B: 'Ablage', C: 'Ziel' };
}
`;

/** Compiles only while the types have D and E without an import of `ngx-hanoi/variants`. */
export const FIVE_PEGS = `
import type { GameService } from 'ngx-hanoi';
import type { Peg, RuleBreak } from 'ngx-hanoi/core';

export const play = (game: GameService) => game.move({ from: 'D', to: 'E' });
export const code: RuleBreak['code'] = 'against-rule';
// @ts-expect-error A count for each peg needs D and E.
export const counts: Record<Peg, number> = { A: 0, B: 0, C: 0 };
`;

/** What `ng new` makes, with no theme and no router, showing one game. Gives its folder. */
export function createHost(
  parent: string,
  options: { angular: string; zone: boolean; ssr: boolean },
) {
  process.env['NG_CLI_ANALYTICS'] = 'false';
  const flags = ['--defaults', '--skip-git', '--skip-install', '--minimal'];
  const kind = [`--zoneless=${!options.zone}`, `--ssr=${options.ssr}`, `--routing=${options.ssr}`];
  run('npx', ['--yes', `@angular/cli@${options.angular}`, 'new', 'host', ...flags, ...kind], {
    cwd: parent,
  });

  const folder = join(parent, 'host');
  const manifest = join(folder, 'package.json');
  // `ng new` can ask for a patch of Angular's tools that the registry does not have yet.
  writeFileSync(
    manifest,
    readFileSync(manifest, 'utf8').replace(/("@angular\/\S+": "\^\d+)\.\d+\.\d+/g, '$1.0.0'),
  );
  writeFileSync(join(folder, 'src/app/app.ts'), APP);
  run('npm', ['install'], { cwd: folder });
  return folder;
}
