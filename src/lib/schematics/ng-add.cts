import { chain, SchematicsException, type Rule } from '@angular-devkit/schematics';
import { addDependency } from '@schematics/angular/utility';

/**
 * The peer dependencies that a new app lacks. npm would install their newest major version, which
 * may not match the host's Angular.
 */
const PEERS = ['@angular/cdk', '@angular/forms', '@angular/material', '@ngrx/signals'];

const NEXT_STEP = `
Import the game into a component, and put it in the template:

  import { HanoiGame } from 'ngx-hanoi';

  @Component({ imports: [HanoiGame], template: '@defer { <hanoi-game /> }' })

@defer keeps it out of your first load. It needs no theme and no providers.
`;

/** Installs the missing peer dependencies, at the host's major version of Angular. */
export function ngAdd(): Rule {
  return (tree, context) => {
    const { dependencies, devDependencies } = tree.readJson('package.json') as Record<
      string,
      Record<string, string | undefined> | undefined
    >;
    const installed = { ...devDependencies, ...dependencies };
    const core = installed['@angular/core'] ?? '';
    const major = /\d+/.exec(core)?.[0];
    if (!major) throw new SchematicsException('package.json names no version of @angular/core.');

    // @angular/forms must have the same version as @angular/core, and Material the same as the CDK.
    const cdk = installed['@angular/cdk'] ?? installed['@angular/material'];
    const rangeOf = (name: string): string =>
      (name === '@angular/forms' ? core : name.startsWith('@angular/') ? cdk : undefined) ??
      `^${major}.0.0`;
    context.logger.info(NEXT_STEP);
    return chain(
      PEERS.filter((name) => !installed[name]).map((name) => addDependency(name, rangeOf(name))),
    );
  };
}
