import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  input,
  output,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import { GameService, HanoiTheme, type HanoiConfig } from 'ngx-hanoi';
import { injectFaultWording } from '../shared/rules/fault-texts';
import { EmbedBoard } from './embed-board';
import { parseEmbedLink } from './embed-link';
import { EMBED_TEXTS } from './embed-texts';
import { provideEmbed } from './provide-embed';

export interface EmbedWin {
  readonly moves: number;
  readonly minimum: number;
  /** In milliseconds. */
  readonly time: number;
  readonly assisted: boolean;
}

/** The puzzle that a query names, or what is wrong with the query. It fills the box that it is given. */
@Component({
  selector: 'app-embedded-puzzle',
  template: `
    <ng-container #place />
    @if (reading().fault; as fault) {
      <p role="alert">
        <strong [textContent]="texts().broken"></strong>
        <span [textContent]="fault"></span>
      </p>
    }
  `,
  styles: `
    :host {
      display: block;
      container-type: size;
      overflow: clip;
    }
    p {
      display: grid;
      place-content: center;
      gap: 8px;
      height: 100%;
      margin: 0 16px;
      text-align: center;
      overflow-wrap: anywhere;
    }
  `,
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbeddedPuzzle {
  readonly query = input.required<string>();
  readonly keyScope = input<HanoiConfig['keyScope']>();
  readonly storageKey = input<string | null>();
  readonly won = output<{ win: EmbedWin; parent?: string }>();

  private readonly place = viewChild.required('place', { read: ViewContainerRef });
  private readonly describe = injectFaultWording();

  protected readonly texts = inject(EMBED_TEXTS);
  protected readonly reading = computed(() => {
    try {
      return { link: parseEmbedLink(this.query(), this.texts()) };
    } catch (error) {
      return { fault: this.describe()(error) };
    }
  });

  constructor() {
    const parent = inject(Injector);
    // A game's options are fixed, so another query gets another game. Another language does not.
    effect((onCleanup) => {
      this.query();
      const options = { keyScope: this.keyScope(), storageKey: this.storageKey() };
      untracked(() => {
        const { link } = this.reading();
        if (!link) return;
        const injector = Injector.create({ parent, providers: provideEmbed(link, options) });
        const board = this.place().createComponent(EmbedBoard, { injector });
        injector.get(GameService).wins$.subscribe(({ moveCount, minimumMoves, time, assisted }) => {
          const win = { moves: moveCount, minimum: minimumMoves, time: Math.round(time), assisted };
          this.won.emit({ win, parent: link.parent });
        });
        onCleanup(() => {
          board.destroy();
          injector.destroy();
        });
      });
    });
  }
}
