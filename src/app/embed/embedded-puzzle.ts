import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  untracked,
} from '@angular/core';
import { HanoiTheme, type GameWin, type HanoiConfig } from 'ngx-hanoi';
import { injectFaultWording } from '../shared/rules/fault-texts';
import { WithProviders } from '../shared/with-providers';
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

/** Shows the puzzle that a query describes, or an error if the query is invalid. */
@Component({
  selector: 'app-embedded-puzzle',
  imports: [EmbedBoard, WithProviders],
  template: `
    @if (providers(); as providers) {
      <app-embed-board *appWithProviders="providers" [label]="label()" (won)="report($event)" />
    }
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
  readonly label = input<string | null>();
  readonly won = output<{ win: EmbedWin; parent?: string }>();

  private readonly describe = injectFaultWording();

  protected readonly texts = inject(EMBED_TEXTS);
  protected readonly reading = computed(() => {
    try {
      return { link: parseEmbedLink(this.query(), this.texts()) };
    } catch (error) {
      return { fault: this.describe()(error) };
    }
  });
  /**
   * A game's options cannot change, so a new query creates a new game. `reading` is untracked so
   * that a change of language does not.
   */
  protected readonly providers = computed(() => {
    this.query();
    const { link } = untracked(this.reading);
    return link && provideEmbed(link, { keyScope: this.keyScope(), storageKey: this.storageKey() });
  });

  protected report({ moveCount, minimumMoves, time, assisted }: GameWin): void {
    const win = { moves: moveCount, minimum: minimumMoves, time: Math.round(time), assisted };
    this.won.emit({ win, parent: this.reading().link?.parent });
  }
}
