import { inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { assess, type Report } from './judge/assess';
import type { Program } from './run/plan';
import { Runner } from './run/runner';
import type { Sandbox } from './run/sandbox';

export type TesterState =
  | { readonly status: 'idle' | 'running' | 'stopped' | 'failed' }
  | { readonly status: 'done'; readonly program: Program; readonly report: Report };

/** Tests the program in the editor, and holds the latest report. */
@Injectable()
export class Tester implements OnDestroy {
  private readonly runner = inject(Runner);
  private readonly current = signal<TesterState>({ status: 'idle' });
  private job: AbortController | undefined;
  /** The last run's Python sandbox, reused so that the next run need not wait for one to start. */
  private python: Sandbox | undefined;

  readonly state = this.current.asReadonly();

  async run(program: Program, disks: number): Promise<void> {
    this.set({ status: 'running' });
    const { signal } = (this.job = new AbortController());
    const isPython = program.language === 'python';
    const warm = isPython && this.python?.isAlive ? this.python : undefined;
    if (isPython) this.python = undefined;
    try {
      const sandbox = warm ?? (await this.runner.open(program.language));
      if (signal.aborted) return sandbox.end();
      signal.addEventListener('abort', () => sandbox.end());
      const report = await assess(sandbox, program.code, disks);
      if (signal.aborted) return;
      this.job = undefined;
      if (isPython) this.python = sandbox;
      else sandbox.end();
      this.set({ status: 'done', program, report });
    } catch (error) {
      console.warn(error);
      if (!signal.aborted) this.set({ status: 'failed' });
    }
  }

  stop(): void {
    if (this.state().status === 'running') this.set({ status: 'stopped' });
  }

  clear(): void {
    this.set({ status: 'idle' });
  }

  /** Call this for another person's program. It ends Python, so that no state carries over. */
  reset(state: TesterState = { status: 'idle' }): void {
    this.python?.end();
    this.set(state);
  }

  ngOnDestroy(): void {
    this.reset();
  }

  private set(state: TesterState): void {
    this.job?.abort();
    this.current.set(state);
  }
}
