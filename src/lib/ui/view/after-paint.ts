import {
  afterRenderEffect,
  inject,
  PendingTasks,
  signal,
  untracked,
  type Signal,
} from '@angular/core';

/** Follows `source` a frame late, for what need not hold up the frame that answers an input. */
export function afterPaint<T>(source: Signal<T>): Signal<T> {
  const tasks = inject(PendingTasks);
  const late = signal(untracked(source), { equal: () => false });
  afterRenderEffect(() => {
    source();
    const done = tasks.add();
    // A message, since a host's tests may have stopped the timers.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      late.set(untracked(source));
      port1.close();
      done();
    };
    port2.postMessage(null);
  });
  return late.asReadonly();
}
