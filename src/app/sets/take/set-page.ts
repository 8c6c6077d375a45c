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
    @if (sitting(); as sitting) {
      <ng-container *ngComponentOutlet="view; injector: sitting" />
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
  protected readonly sitting = signal<EnvironmentInjector | undefined>(undefined);
  protected readonly view = SittingView;

  constructor() {
    const [query, parent, page] = [injectQuery(), inject(EnvironmentInjector), inject(DestroyRef)];
    // Not earlier: the page was prerendered without a query.
    afterNextRender(() => {
      const set = parseSet(query());
      if ('code' in set) return this.fault.set(set);
      const injector = createEnvironmentInjector(provideSitting(set), parent);
      page.onDestroy(() => injector.destroy());
      this.sitting.set(injector);
    });
  }
}
