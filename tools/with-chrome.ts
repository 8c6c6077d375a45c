// Runs the command in its arguments with CHROME_BIN set, installing a browser if there is none.
import { ensureChrome } from './browsers';
import { run } from './run';

const [command = '', ...args] = process.argv.slice(2);
const chrome = ensureChrome();
console.log(`Using the browser at ${chrome}`);
run(command, args, { env: { ...process.env, CHROME_BIN: chrome } });
