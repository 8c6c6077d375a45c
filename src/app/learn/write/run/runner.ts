import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import type { Files } from './answer-runs';
import type { Language } from './plan';
import { withPythonFiles } from './python/files';
import { Sandbox } from './sandbox';

/**
 * Shadows the global `Worker`. The build bundles any script that `new Worker(new URL(…))` names,
 * and we need only that bundle's URL, because the real worker starts inside the sandbox.
 */
class Worker {
  constructor(readonly url: URL) {}
}

const WORKERS: Record<Language, () => Worker> = {
  python: () => new Worker(new URL('./python/python.worker', import.meta.url)),
  javascript: () => new Worker(new URL('./javascript/javascript.worker', import.meta.url)),
};

interface Runtime {
  readonly script: string;
  readonly files: Files;
}

/** Loads each language once, and starts sandboxes for it. */
@Injectable()
export class Runner {
  private readonly document = inject(DOCUMENT);
  private readonly runtimes = new Map<Language, Promise<Runtime>>();
  private readonly share = signal<number | undefined>(undefined);

  /** The progress of Python's download, from 0 to 1. Undefined unless Python is loading. */
  readonly loaded = this.share.asReadonly();

  /** A sandbox that has run nothing yet. Fails if the language cannot be loaded. */
  async open(language: Language): Promise<Sandbox> {
    const runtime = this.runtimes.get(language) ?? this.load(language);
    this.runtimes.set(language, runtime);
    const { script, files } = await runtime.catch((error: unknown) => {
      this.runtimes.delete(language);
      throw error;
    });
    const sandbox = new Sandbox(this.document);
    await sandbox.start(script, files);
    return sandbox;
  }

  private async load(language: Language): Promise<Runtime> {
    // Drop the URL's query, which would make the dev server add its own code to the worker.
    const response = await fetch(WORKERS[language]().url.pathname);
    if (!response.ok) throw new Error(`The ${language} worker answered ${response.status}.`);
    const script = await response.text();
    if (language === 'javascript') return { script, files: {} };
    const takeSnapshot = async (files: Files): Promise<Runtime> => {
      const sandbox = new Sandbox(this.document);
      const { snapshot } = await sandbox.start(script, files);
      sandbox.end();
      return { script, files: { ...files, ...(snapshot && { snapshot: new Blob([snapshot]) }) } };
    };
    const base = new URL('.', this.document.baseURI).href;
    this.share.set(0);
    return withPythonFiles(base, (share) => this.share.set(share), takeSnapshot).finally(() =>
      this.share.set(undefined),
    );
  }
}
