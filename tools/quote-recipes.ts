// Copies the tested examples in src/recipes/ into the embedding docs. With --check, fails if a page
// is out of date.
import { readFileSync, writeFileSync } from 'node:fs';

for (const page of ['docs/embedding.md', 'docs/reference/embedding.md']) {
  const text = readFileSync(page, 'utf8');
  const fresh = text.replace(
    /(<!-- (src\/recipes\/\S+) -->\s+```ts\n)[^]*?(```\n)/g,
    (_, opening: string, file: string, closing: string) =>
      opening + readFileSync(file, 'utf8') + closing,
  );

  if (!process.argv.includes('--check')) writeFileSync(page, fresh);
  else if (fresh !== text)
    throw new Error(`${page} quotes an old recipe. Run \`npm run recipes\`.`);
}
