import { thirdPeg } from 'ngx-hanoi/core';
import { Recorder } from './recorder';
import type { RunMessage, RunRequest } from './recording';

/** Runs a program's top level, tells the recorder to begin, and calls its `solve` with `args`. */
export type Interpreter = (code: string, recorder: Recorder, args: readonly unknown[]) => void;

/** A worker shares the site's origin. These would reach its saves, its pages and the network. */
const WITHHELD = [
  'indexedDB',
  'caches',
  'navigator',
  'fetch',
  'XMLHttpRequest',
  'WebSocket',
  'EventSource',
  'importScripts',
  'BroadcastChannel',
  'Worker',
  'postMessage',
  'close',
];

/** The worker's side of a `Runner`. */
export function answerRuns(
  load: (base: string, report: (share: number) => void) => Interpreter | Promise<Interpreter>,
): void {
  const send: (message: RunMessage) => void = postMessage.bind(globalThis);
  let interpret: Interpreter | undefined;
  const answer = async ({ code, trial: { disks, from, to }, base }: RunRequest): Promise<void> => {
    interpret ??= await load(base, (share) => send({ kind: 'loading', share }));
    for (let scope: object | null = globalThis; scope; scope = Reflect.getPrototypeOf(scope))
      for (const name of WITHHELD) Reflect.deleteProperty(scope, name);
    send({ kind: 'started' });
    const recorder = new Recorder();
    interpret(code, recorder, [disks, from, to, thirdPeg(from, to)]);
    send({ kind: 'recorded', recording: recorder.recording });
  };
  // The page hears of an error in a worker, but not of a rejection.
  addEventListener(
    'message',
    ({ data }: MessageEvent<RunRequest>) => void answer(data).catch(reportError),
  );
}
