import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  signal,
  type Provider,
} from '@angular/core';
import { WithProviders } from '../../shared/with-providers';
import { injectQuery } from '../inject-query';
import { SET_LINK_TEXTS } from '../link-texts';
import { parseSet, parseVisitor, type LinkFault } from '../set-link';
import { SetView } from './set-view';
import { PUZZLE_SET, VISITOR } from './sitting-store';
import { Sittings } from './sittings';
import { TAKE_TEXTS } from './take-texts';

/** Opens the set in the address, or says what is wrong with the link. */
@Component({
  selector: 'app-set-page',
  imports: [SetView, WithProviders],
  template: `
    @if (providers(); as providers) {
      <app-set-view *appWithProviders="providers" />
    } @else if (fault(); as fault) {
      <section class="card sheet" role="alert">
        <h2>{{ linkTexts().broken }}</h2>
        <p>{{ linkTexts().fault(fault) }}</p>
        <p>{{ texts().askAgain }}</p>
      </section>
    }
  `,
  styleUrl: './sheet.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetPage {
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly linkTexts = inject(SET_LINK_TEXTS);
  protected readonly fault = signal<LinkFault | undefined>(undefined);
  protected readonly providers = signal<Provider[] | undefined>(undefined);

  constructor() {
    const query = injectQuery();
    // Read the link after rendering, because the page was prerendered without a query. It is an
    // effect because a link that differs only after its # arrives without a page load.
    afterRenderEffect(() => this.providers.set(this.open(query())));
  }

  private open(query: string): Provider[] | undefined {
    const set = parseSet(query);
    const visitor = 'code' in set ? set : parseVisitor(query, set);
    if ('code' in visitor) return void this.fault.set(visitor);
    return [
      { provide: PUZZLE_SET, useValue: set },
      { provide: VISITOR, useValue: visitor },
      Sittings,
    ];
  }
}
