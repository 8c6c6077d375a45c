// Writes an API report for each entry point of the built library to api/. With --check, fails if a
// report has changed. In both cases, fails if the docs never mention an export.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import ts from 'typescript';

const TEMP = resolve('out-tsc/api');
const isCheck = process.argv.includes('--check');
const read = (file: string): string => readFileSync(file, 'utf8');

function isProtected(member: ts.ClassElement): boolean {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Protected) !== 0;
}

/** Protected members are there for a component's own template, and are no part of the API. */
function withoutProtected(source: ts.SourceFile): string {
  const members = source.statements.filter(ts.isClassDeclaration).flatMap((type) => type.members);
  return members
    .filter(isProtected)
    .reduceRight((text, { pos, end }) => text.slice(0, pos) + text.slice(end), source.text);
}

function exportsOf(source: ts.SourceFile): string[] {
  return source.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause: list }) => (list && ts.isNamedExports(list) ? list.elements : []))
    .map(({ name }) => name.text);
}

/** Every identifier in the code spans and code blocks of the README and docs/. */
function namesInManual(): Set<string> {
  const files = readdirSync('docs', { recursive: true, encoding: 'utf8' });
  const pages = files.filter((name) => name.endsWith('.md'));
  const code = ['README.md', ...pages.map((name) => join('docs', name))].flatMap(
    (page) => read(page).match(/(`+)[^]+?\1/g) ?? [],
  );
  return new Set(code.flatMap((span) => span.match(/[\p{ID_Continue}$]+/gu) ?? []));
}

function report(file: string): boolean {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: file,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [file],
          compilerOptions: { module: 'preserve', target: 'ES2022', skipLibCheck: true, types: [] },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: basename(file, '.d.ts'),
        reportFolder: resolve('api'),
        reportTempFolder: TEMP,
      },
      messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
    },
  });
  return Extractor.invoke(config, { localBuild: !isCheck, printApiReportDiff: isCheck }).succeeded;
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const { exports: entryPoints } = JSON.parse(read('package.json')) as {
  exports: Record<string, { types?: string }>;
};
const shown = namesInManual();
mkdirSync(TEMP, { recursive: true });

for (const [entryPoint, { types }] of Object.entries(entryPoints)) {
  if (!types) continue;
  const source = ts.createSourceFile(types, read(types), ts.ScriptTarget.Latest, true);
  const copy = join(TEMP, basename(types));
  writeFileSync(copy, withoutProtected(source));
  if (!report(copy)) {
    fail('The public API has changed. If that is meant, run `npm run api` and commit api/.');
  }
  const missing = exportsOf(source).filter((name) => !shown.has(name));
  if (missing.length) {
    fail(`Document or stop exporting, in ${entryPoint}: ${missing.join(', ')}`);
  }
}
