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
import { parseSet, parseVisitor, type LinkFault } from '../set-link';
import { PUZZLE_SET, VISITOR } from './sitting-store';
import { SittingView } from './sitting-view';
import { Sittings } from './sittings';
import { TAKE_TEXTS } from './take-texts';
import { Welcome } from './welcome';

/** Opens the set in the address. It shows this tab's sitting, or else the first page. */
@Component({
  selector: 'app-set-page',
  imports: [NgComponentOutlet],
  template: `
    @if (injector(); as injector) {
      @if (sittings()?.current(); as seat) {
        <ng-container *ngComponentOutlet="view; injector: seat.injector" />
      } @else {
        <ng-container *ngComponentOutlet="welcome; injector: injector" />
      }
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
  protected readonly injector = signal<EnvironmentInjector | undefined>(undefined);
  protected readonly sittings = signal<Sittings | undefined>(undefined);
  protected readonly welcome = Welcome;
  protected readonly view = SittingView;

  constructor() {
    const [query, parent, page] = [injectQuery(), inject(EnvironmentInjector), inject(DestroyRef)];
    // Not earlier: the page was prerendered without a query.
    afterNextRender(() => {
      const set = parseSet(query());
      if ('code' in set) return this.fault.set(set);
      const visitor = parseVisitor(query(), set);
      if ('code' in visitor) return this.fault.set(visitor);
      const providers = [
        { provide: PUZZLE_SET, useValue: set },
        { provide: VISITOR, useValue: visitor },
        Sittings,
      ];
      const injector = createEnvironmentInjector(providers, parent);
      page.onDestroy(() => injector.destroy());
      this.sittings.set(injector.get(Sittings));
      this.injector.set(injector);
    });
  }
}
