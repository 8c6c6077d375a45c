import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  ViewEncapsulation,
  type Signal,
} from '@angular/core';
import { EmbeddedPuzzle, type EmbedWin } from '../app/embed/embedded-puzzle';
import { firstKnownLanguage, type LanguageCode } from '../app/shared/language';
import { provideLanguage } from './provide-language';

/** An attribute's text, or a number that a script has assigned to the matching property. */
type Attribute = string | number | null;

const DEFAULT_DISKS = 3;

/** The component behind `<hanoi-puzzle>`. Its attributes match the parameters of `/embed`. */
@Component({
  selector: 'hanoi-puzzle',
  imports: [EmbeddedPuzzle],
  template: `
    <div [lang]="language()">
      <app-embedded-puzzle
        [query]="query()"
        [storageKey]="storageKey()"
        [label]="label()"
        (won)="dispatchWin($event.win)"
      />
    </div>
  `,
  styleUrl: './puzzle-element.scss',
  viewProviders: [provideLanguage((): Signal<LanguageCode> => inject(PuzzleElement).language)],
  encapsulation: ViewEncapsulation.ShadowDom,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleElement {
  readonly disks = input<Attribute>();
  readonly start = input<Attribute>();
  readonly goal = input<Attribute>();
  readonly pegs = input<Attribute>();
  readonly rule = input<Attribute>();
  readonly help = input<Attribute>();
  readonly hide = input<Attribute>();
  readonly lang = input<string | null>();
  readonly label = input<string | null>();
  readonly storageKey = input<string | null>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly language: Signal<LanguageCode> = computed(() => {
    const around = this.element.parentElement?.closest('[lang]')?.getAttribute('lang');
    return firstKnownLanguage([this.lang(), around, ...navigator.languages]) ?? 'en';
  });
  protected readonly query = computed(() => {
    const { start, goal, pegs, rule, help, hide } = this;
    const disks = (): Attribute => this.disks() ?? (start() || goal() ? null : DEFAULT_DISKS);
    const query = new URLSearchParams();
    for (const [name, read] of Object.entries({ disks, start, goal, pegs, rule, help, hide })) {
      const value = read() ?? null;
      if (value !== null) query.set(name, `${value}`);
    }
    return query.toString();
  });

  /** Dispatches `won` by hand, because the event of an Angular output would not bubble. */
  protected dispatchWin(detail: EmbedWin): void {
    this.element.dispatchEvent(new CustomEvent('won', { detail, bubbles: true, composed: true }));
  }
}
