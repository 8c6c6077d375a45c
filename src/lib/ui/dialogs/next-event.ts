import { filter, take, type Observable } from 'rxjs';
import type { GameEvent } from '../../game/game-events';
import type { GameService } from '../../game/game-service';

/** The game's next event of one of these types. */
export function nextEvent(game: GameService, ...types: GameEvent['type'][]): Observable<GameEvent> {
  return game.events$.pipe(
    filter(({ type }) => types.includes(type)),
    take(1),
  );
}
