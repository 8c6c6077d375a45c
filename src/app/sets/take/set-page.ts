import { NgComponentOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  createEnvironmentInjector,
  DestroyRef,
  EnvironmentInjector,
  inject,
  signal,
} from '@angular/core';
import { injectQuery } from '../inject-query';
import { SET_LINK_TEXTS } from '../link-texts';
import { parseSet, type LinkFault } from '../set-link';
import { provideSitting } from './provide-sitting';
import { SittingView } from './sitting-view';
import { TAKE_TEXTS } from './take-texts';

/** Opens the set in the address. Its options are a game's providers, so it makes their injector. */
@Component({
  selector: 'app-set-page',
  imports: [NgComponentOutlet],
  template: `
    @if (session(); as session) {
      <ng-container
        *ngComponentOutlet="view; environmentInjector: session.injector; inputs: session.inputs"
      />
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
  protected readonly view = SittingView;
  protected readonly fault = signal<LinkFault | undefined>(undefined);
  protected readonly session = signal<
    { injector: EnvironmentInjector; inputs: { givenName: string } } | undefined
  >(undefined);

  constructor() {
    const [query, parent] = [injectQuery(), inject(EnvironmentInjector)];
    // Not earlier: the page was prerendered without a query.
    afterNextRender(() => {
      const set = parseSet(query());
      if ('code' in set) return this.fault.set(set);
      const injector = createEnvironmentInjector(provideSitting(set), parent);
      const givenName = new URLSearchParams(query()).get('participant')?.trim() ?? '';
      this.session.set({ injector, inputs: { givenName } });
    });
    inject(DestroyRef).onDestroy(() => this.session()?.injector.destroy());
  }
}
