import { afterRenderEffect, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameService, injectHanoiIntl, type GameEvent } from 'ngx-hanoi';
import { topDisk } from 'ngx-hanoi/core';
import { filter } from 'rxjs';
import { injectAnnounce } from '../announce';
import { Prompt } from './prompt';

/** Announces each lift and move to screen readers, followed by the prompt if it has changed. */
@Injectable()
export class Narration {
  private readonly game = inject(GameService);
  private readonly intl = injectHanoiIntl();

  constructor() {
    const [prompt, announce] = [inject(Prompt), injectAnnounce()];
    const lastEvent = toSignal(
      this.game.events$.pipe(filter(({ type }) => ['selected', 'moved', 'reset'].includes(type))),
    );
    let told: { event?: GameEvent; slip?: object; words?: string } = {};
    afterRenderEffect(() => {
      const [event, slip] = [lastEvent(), prompt.slip()];
      const words = [...prompt.sentences(), prompt.marksInWords()].join(' ').trim();
      const isNew = words !== told.words || slip !== told.slip;
      const news = event && event !== told.event ? this.describe(event, isNew) : '';
      told = { event, slip, words };
      if (news || isNew) announce(isNew ? `${news} ${words}`.trim() : news);
    });
  }

  /**
   * Describes a lift, a put-back or a move. An answer or a refused move also clears the selection,
   * so "put back" is left out when there is a new prompt.
   */
  private describe(event: GameEvent, hasNewWords: boolean): string {
    const intl = this.intl();
    if (event.type === 'moved') return event.move.input === 'auto' ? '' : intl.moved(event.move);
    if (event.type !== 'selected') return '';
    if (!event.departure) return hasNewWords ? '' : intl.putBack;
    const { peg } = event.departure;
    const disk = topDisk(this.game.position(), peg);
    return disk ? intl.lifted(disk, peg) : intl.liftedNothing(peg);
  }
}
