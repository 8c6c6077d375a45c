import { firstValueFrom, fromEvent, map, Subject, takeUntil, timeout, type Observable } from 'rxjs';
import * as v from 'valibot';
import type { Files, ReadyMessage, Request } from './answer-runs';
import { LIMITS, type Plan } from './plan';
import {
  OutlineSchema,
  RecordingSchema,
  type Halt,
  type Outline,
  type Recording,
} from './recording';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

/**
 * The sandbox's page. It starts the worker, which inherits its Content Security Policy. In a frame
 * with no origin, a module worker can start only from a `data:` URL.
 */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = async ({ data, ports, source }) => {
  if (source !== parent) return;
  const url = 'data:text/javascript;charset=utf-8,' + encodeURIComponent(data.script);
  window.worker = new Worker(url, { type: 'module' });
  const files = {};
  for (const name in data.files) files[name] = await data.files[name].arrayBuffer();
  worker.postMessage(files, [...ports, ...Object.values(files)]);
};
</script>`;

const LONGEST_START_MS = 120_000;
const OUT_OF_TIME: Halt = { kind: 'limit', limit: 'seconds' };

/** Runs programs in a worker, inside a frame with no origin (so no storage) and no network. */
export class Sandbox {
  private readonly frame: HTMLIFrameElement;
  private readonly channel = new MessageChannel();
  private readonly ended$ = new Subject<void>();
  private hasEnded = false;

  constructor(private readonly document: Document) {
    this.frame = document.createElement('iframe');
    this.frame.sandbox.add('allow-scripts');
    this.frame.hidden = true;
    this.frame.srcdoc = FRAME;
  }

  get isAlive(): boolean {
    return !this.hasEnded;
  }

  /** Starts the worker, and resolves with its first message. Rejects if it does not start. */
  async start(script: string, files: Files): Promise<ReadyMessage> {
    const { port1, port2 } = this.channel;
    this.frame.onload = (): void =>
      this.frame.contentWindow?.postMessage({ script, files }, '*', [port2]);
    this.document.body.append(this.frame);
    port1.start();
    try {
      const message = (await firstValueFrom(this.answers(LONGEST_START_MS))) as ReadyMessage;
      if (!message.isReady) throw new Error('The worker could not load its language.');
      return message;
    } catch (error) {
      this.end();
      throw error;
    }
  }

  async outline(code: string): Promise<Outline> {
    const outline = await this.ask({ outline: code }, OutlineSchema);
    return outline ?? { functions: [], isAsync: false, halt: OUT_OF_TIME };
  }

  async run(plan: Plan): Promise<Recording> {
    return (await this.ask({ run: plan }, RecordingSchema)) ?? { actions: [], halt: OUT_OF_TIME };
  }

  /** Ends the worker, with all that a program has left in it. */
  end(): void {
    this.hasEnded = true;
    this.frame.remove();
    this.channel.port1.close();
    this.ended$.next();
  }

  /** Sends a request. If no valid answer comes in time, ends the worker and returns undefined. */
  private async ask<T>(request: Request, schema: v.GenericSchema<T>): Promise<T | undefined> {
    if (this.hasEnded) return undefined;
    this.channel.port1.postMessage(request);
    try {
      return v.parse(schema, await firstValueFrom(this.answers(LIMITS.seconds * 1000)));
    } catch {
      this.end();
      return undefined;
    }
  }

  private answers(timeoutMs: number): Observable<unknown> {
    return fromEvent<MessageEvent<unknown>>(this.channel.port1, 'message').pipe(
      map(({ data }) => data),
      timeout(timeoutMs),
      takeUntil(this.ended$),
    );
  }
}
