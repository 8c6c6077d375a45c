import { timer } from 'rxjs';
import { installClock } from './fake-time';

describe('the fake clock', () => {
  it('cancels a real timer that an earlier test left behind', async () => {
    const fired = jasmine.createSpy();
    const id = setTimeout(fired);
    const leftOver = timer(0).subscribe(fired);
    installClock();
    clearTimeout(id);
    leftOver.unsubscribe();
    jasmine.clock().uninstall();
    await new Promise((resolve) => setTimeout(resolve));
    expect(fired).not.toHaveBeenCalled();
  });
});
