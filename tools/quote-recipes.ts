// Copies the tested recipes into the embedding guide. With --check, fails if the guide is stale.
import { readFileSync, writeFileSync } from 'node:fs';

const GUIDE = 'docs/embedding.md';

const guide = readFileSync(GUIDE, 'utf8');
const fresh = guide.replace(
  /(<!-- (src\/recipes\/\S+) -->\s+```ts\n)[^]*?(```\n)/g,
  (_, opening: string, file: string, closing: string) =>
    opening + readFileSync(file, 'utf8') + closing,
);

if (!process.argv.includes('--check')) writeFileSync(GUIDE, fresh);
else if (fresh !== guide)
  throw new Error(`${GUIDE} quotes an old recipe. Run \`npm run recipes\`.`);
