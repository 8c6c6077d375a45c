import { inject, Injectable } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { take } from 'rxjs';

/** Asks the browser not to clear the saves. Firefox asks the player, so it waits for a win to keep. */
@Injectable()
export class PersistentStorage {
  constructor() {
    inject(GameService)
      .wins$.pipe(take(1))
      // A page that is not served over HTTPS has no storage manager.
      .subscribe(
        () => void (navigator as Partial<Navigator>).storage?.persist().catch(() => false),
      );
  }
}
