import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Site } from '../tools/serve-site';
import { expect, serveOtherSite, test, WITHOUT_MOTION } from './fixtures';

test.use(WITHOUT_MOTION);

const SNIPPET = /```js\n(Qualtrics[^`]+)```/.exec(readFileSync('docs/sets.md', 'utf8'))?.[1];
/** A survey that frames the address in its own query, and runs the manual's snippet. */
const SURVEY = `<!doctype html><iframe id="hanoi" width="1000" height="640"></iframe>
<input aria-label="Stored"><button>Submit</button><script>
  const [field, next] = document.querySelectorAll('input, button');
  document.querySelector('iframe').src = new URLSearchParams(location.search).get('set');
  const Qualtrics = { SurveyEngine: {
    addOnReady: (run) => run.call({
      hideNextButton: () => (next.hidden = true),
      showNextButton: () => (next.hidden = false),
    }),
    setJSEmbeddedData: (name, value) => (field.value = value),
  } };
  ${SNIPPET}
</script>`;

let survey: Site;
test.beforeEach(async () => {
  survey = await serveOtherSite(SURVEY);
});
test.afterEach(() => survey.close());

async function open(page: Page, site: Site, query: string, parent = survey.url) {
  const set = `${site.url}set/?puzzles=A-C,A-B&keep=cond&parent=${parent}&${query}`;
  await page.goto(`${survey.url}?${new URLSearchParams({ set })}`);
  const frame = page.frameLocator('iframe');
  const press = async (...names: string[]) => {
    for (const name of names) await frame.getByRole('button', { name, exact: true }).click();
  };
  return { frame, press, stored: page.getByLabel('Stored') };
}

test('a survey gets the results, again after a reload, and Collect reads its export', async ({
  page,
  site,
}) => {
  const { frame, press, stored } = await open(page, site, 'PROLIFIC_PID=p1&cond=a');
  await expect(frame.getByText(`around this one, at ${new URL(survey.url).origin}`)).toBeVisible();
  await press('Begin', 'Start');
  await frame.getByTestId('move-AC').click();
  await expect(stored).toHaveValue(/np1,.*,button,.*,a\\r\\n"$/);
  const first = await stored.inputValue();
  await page.reload();
  await expect(stored).toHaveValue(first);
  await expect(page.getByText('Submit')).toBeHidden();
  await press('Next', 'Start');
  await frame.getByTestId('move-AB').click();
  await expect(page.getByText('Submit')).toBeVisible();
  const buffer = Buffer.from(
    `id,hanoi\nR_1,"${(await stored.inputValue()).replaceAll('"', '""')}"`,
  );

  await open(page, site, 'PROLIFIC_PID=p2&cond=a');
  await press('Begin');
  await expect(stored).toHaveValue('');

  await page.goto('sets/', { waitUntil: 'networkidle' });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByTestId('collect-summary')).toContainText(
    '1 participant, 2 trials, 0 flagged',
  );
});

test('a page at another origin gets nothing', async ({ page, site }) => {
  const { frame, press, stored } = await open(page, site, 'participant=p1', site.url);
  await expect(frame.getByText('is not open inside that page')).toBeVisible();
  await press('Begin', 'Start', 'Give up', 'Sure?', 'Next', 'Start');
  await expect(stored).toHaveValue('');
});

test('a set runs and posts where storage is blocked, and then lets the survey go on', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const { frame, press, stored } = await open(page, site, 'participant=p1');
  await press('Español', 'Comenzar', 'Empezar', 'Rendirse', '¿Seguro?');
  await expect(stored).toHaveValue(/gave-up/);

  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.dismiss();
  });
  await page.evaluate(() => location.assign('?left'));
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await press('Siguiente', 'Empezar', 'Rendirse', '¿Seguro?', 'Siguiente');
  await expect(frame.getByRole('heading', { name: 'p1' })).toBeVisible();
  await expect(frame.getByRole('alert')).toHaveCount(0);
  await page.evaluate(() => location.assign('?left'));
  await expect(page).toHaveURL(/\?left$/);
});
