import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const CAPABILITIES = ['auto-solve', 'preferences', 'records', 'storage'];
const TESTS = ['**/*.spec.ts', 'src/test-support/**', 'e2e/**'];

/** Imports run one way: app → ui → capabilities → game → core. */
function layer(folders, forbidden) {
  const message = 'Imports run one way: app → ui → capabilities → game → core.';
  return {
    files: folders.map((folder) => `src/${folder}/**/*.ts`),
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: forbidden.map((regex) => ({ regex, message })) },
      ],
    },
  };
}
const folder = (...names) => `^\\..*/(${names.join('|')})/`;
// Other entry points are reached by package name, never by path.
const outsideLibrary = folder('app', 'core', 'analysis', 'testing');
const aboveCore = '^ngx-hanoi(?!/core$)';

export default defineConfig(
  globalIgnores(['dist', '.angular', 'coverage', 'out-tsc', 'test-results']),
  js.configs.recommended,
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: { process: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.strict, ts.configs.stylistic, angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      '@angular-eslint/prefer-signals': 'error',
    },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@angular-eslint/prefer-on-push-component-change-detection': 'off',
    },
  },
  {
    files: ['**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  { files: ['src/recipes/ng-module.ts'], rules: { '@angular-eslint/prefer-standalone': 'off' } },
  layer(['app', 'recipes'], [folder('lib')]),
  layer(['lib/analysis', 'lib/testing'], [folder('app', 'core', 'ui', 'game', ...CAPABILITIES)]),
  layer(['lib/ui'], [outsideLibrary, aboveCore]),
  layer(
    CAPABILITIES.map((name) => `lib/${name}`),
    [outsideLibrary, aboveCore, folder('ui')],
  ),
  layer(['lib/game'], [outsideLibrary, aboveCore, folder('ui', ...CAPABILITIES)]),
  layer(['lib/core'], ['^[^.]', folder('app', 'ui', 'game', 'analysis', ...CAPABILITIES)]),
  {
    files: ['src/lib/core/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'Date'] },
  },
);
