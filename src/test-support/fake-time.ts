/**
 * Installs Jasmine's clock. Its own `clearInterval` ignores a real timer that was started earlier,
 * and RxJS throws when a cancelled timer fires, so real timers are cleared too.
 */
export function installClock() {
  const clearReal = clearInterval;
  const clock = jasmine.clock().install();
  const clearFake = clearInterval;
  window.clearInterval = window.clearTimeout = (id) => {
    clearReal(id);
    clearFake(id);
  };
  return clock;
}

/** Puts timers and the monotonic clock under the test's control, apart from the system's date. */
export function useFakeTime() {
  let now = 0;
  beforeEach(() => {
    now = 5000;
    installClock().mockDate(new Date(2020, 0, 1));
    // Not a spy, which would remember each of a long game's calls.
    performance.now = () => now;
  });
  afterEach(() => {
    jasmine.clock().uninstall();
    Reflect.deleteProperty(performance, 'now');
  });
  return {
    pass(milliseconds: number) {
      for (let left = milliseconds; left > 0; left--) {
        now++;
        jasmine.clock().tick(1);
      }
    },
    /** Time that passes while no timer gets to run, as in a throttled tab. */
    stall(milliseconds: number) {
      now += milliseconds;
    },
  };
}
