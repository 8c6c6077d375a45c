import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { ensureProgram } from '../../tools/browsers';
import { serveSite } from '../../tools/serve-site';
import type { Point } from '../game-page';
import type { Driver } from './driver';

/** WebKitGTK's MiniBrowser on a virtual display, by plain WebDriver. Linux only. */
export async function launchWebKit(): Promise<Driver> {
  const driver = ensureProgram(['WebKitWebDriver'], ['webkit2gtk-driver']);
  const xvfb = ensureProgram(['xvfb-run'], ['xvfb', 'xauth']);
  // The driver cannot report a port that it chose, so borrow one that has just been free.
  const borrowed = await serveSite('public');
  borrowed.close();
  const args = [
    '-a',
    '-s',
    '-screen 0 1400x1000x24',
    driver,
    `--port=${new URL(borrowed.url).port}`,
  ];
  const server = spawn(xvfb, args, { detached: true, stdio: 'ignore' });
  process.once('exit', () => process.kill(-server.pid!));
  server.unref();

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(borrowed.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await expect(() => call('status')).toPass({ timeout: 30_000 });
  const { sessionId, capabilities } = await call('session', { capabilities: {} });
  const session = `session/${sessionId}`;
  await call(`${session}/window/rect`, { width: 1280, height: 860 });

  const act = (type: string, actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const moveTo = (point: Point) => ({ type: 'pointerMove', duration: 20, ...point });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    type: (keys) =>
      act(
        'key',
        [...keys].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    stroke: ([first, ...rest]) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    close: () => call(session, undefined, 'DELETE'),
  };
}
