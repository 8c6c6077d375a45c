// Writes a report of each entry point of the built library to api/. With --check, fails on a change.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

const isCheck = process.argv.includes('--check');
const { exports: entryPoints } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, { types?: string }>;
};
const typings = Object.values(entryPoints).flatMap(({ types }) => (types ? resolve(types) : []));

for (const file of typings) {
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
        reportTempFolder: resolve('out-tsc/api'),
      },
      messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
    },
  });
  if (!Extractor.invoke(config, { localBuild: !isCheck, printApiReportDiff: true }).succeeded) {
    console.error(
      'The public API has changed. If that is meant, run `npm run api` and commit api/.',
    );
    process.exitCode = 1;
  }
}
