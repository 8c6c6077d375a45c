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

/** Compiles only while the types of a host without variants stay as narrow as they were released. */
export const THREE_PEGS = `
import { HanoiIntl, type HanoiConfig } from 'ngx-hanoi';
import type { Peg, ReviewStep, RuleBreak } from 'ngx-hanoi/core';

export const keys: Record<Peg, string> = { A: '1', B: '2', C: '3' };
export const config: HanoiConfig = { keys };
export const keysOf = (config: HanoiConfig): Record<Peg, string> | undefined => config.keys;
export const roleOf = (intl: HanoiIntl, peg: Peg): string => intl.pegRoles[peg];
export const costOf = ({ cost }: ReviewStep): 0 | 1 | 2 => cost;
export const codeOf = ({ code }: RuleBreak): 'same-peg' | 'empty-peg' | 'larger-on-smaller' => code;
`;

export const FIVE_PEGS = `
import { provideHanoi, type GameService } from 'ngx-hanoi';
import { HANOI_ES, provideHanoiLocale } from 'ngx-hanoi/locales';
import { withVariants } from 'ngx-hanoi/variants';

export const providers = [provideHanoi({}, withVariants()), provideHanoiLocale(HANOI_ES)];
export const play = (game: GameService) => game.move({ from: 'D', to: 'E' });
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
