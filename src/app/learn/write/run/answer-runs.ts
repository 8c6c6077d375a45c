import type { Plan } from './plan';
import { Recorder } from './recorder';
import type { Outline } from './recording';

export interface Interpreter {
  outline(code: string): Outline;
  run(recorder: Recorder): void;
}

export type Request = { readonly outline: string } | { readonly run: Plan };

/** The files that a language needs, which its worker cannot fetch. */
export type Files = Readonly<Record<string, Blob>>;

/**
 * The same files as the worker gets them. In WebKit, a worker with no origin cannot read a `Blob`.
 */
type Contents = Readonly<Record<string, ArrayBuffer>>;

/** A worker's first message, sent before it has seen any program. */
export interface ReadyMessage {
  readonly isReady: boolean;
  /**
   * A snapshot of Python's memory, from which later workers start faster. It is not a `Blob`, which
   * would become unreadable once the sandbox's frame is removed.
   */
  readonly snapshot?: Uint8Array<ArrayBuffer>;
}

interface Loaded {
  readonly interpreter: Interpreter;
  readonly snapshot?: ReadyMessage['snapshot'];
}

/** The worker's side of a `Sandbox`. */
export function answerRuns(load: (files: Contents) => Loaded | Promise<Loaded>): void {
  const serve = async ({ data, ports: [port] }: MessageEvent<Contents>): Promise<void> => {
    try {
      const { interpreter, snapshot } = await load(data);
      port.onmessage = ({ data: request }: MessageEvent<Request>): void =>
        port.postMessage(answer(interpreter, request));
      port.postMessage({ isReady: true, snapshot } satisfies ReadyMessage);
    } catch (error) {
      console.warn(error);
      port.postMessage({ isReady: false } satisfies ReadyMessage);
    }
  };
  addEventListener('message', (event: MessageEvent<Contents>) => void serve(event), { once: true });
  // Do not report a program's late errors, from a timer or a promise, as errors of the site.
  for (const type of ['error', 'unhandledrejection'])
    addEventListener(type, (event) => event.preventDefault());
}

export function answer(interpreter: Interpreter, request: Request): unknown {
  if ('outline' in request) return interpreter.outline(request.outline);
  const recorder = new Recorder(request.run);
  try {
    interpreter.run(recorder);
  } catch (error) {
    recorder.fail(String(error));
  }
  recorder.end();
  return recorder.recording;
}
