import {
  afterNextRender,
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import {
  HanoiControls,
  HanoiDifficulty,
  HanoiGoal,
  HanoiLayout,
  HanoiLoader,
  HanoiReadouts,
} from 'ngx-hanoi';
import { enterMode } from '../../player/mode';
import { MapSlot } from '../map-slot';
import { ClassicLog, ClassicTools } from './later-parts';

/**
 * The board and Start come alive first, and the tools and the log once the page has settled or at a
 * press. Plus and minus cannot wait: an early press of one must be replayed before an early Start.
 */
@Component({
  selector: 'app-classic-page',
  imports: [
    ClassicLog,
    ClassicTools,
    HanoiControls,
    HanoiDifficulty,
    HanoiGoal,
    HanoiLayout,
    HanoiReadouts,
    MapSlot,
  ],
  template: `
    <hanoi-layout
      [underDifficulty]="mode.game.isClassic() && !mode.map.isShown()"
      [class.hanoi-waiting]="!later()"
      [class.early-undo]="!later() && mode.game.canUndo()"
    >
      <hanoi-readouts hanoiTop />
      <hanoi-controls hanoiTop />
      @if (mode.game.isClassic()) {
        <hanoi-difficulty hanoiSetup />
      } @else {
        <hanoi-goal hanoiSetup />
      }
      <app-map-slot hanoiAside />
      <ng-container hanoiTools>
        @defer (when isFetched(); hydrate when isFetched()) {
          <app-classic-tools #tools />
        }
      </ng-container>
      <ng-container hanoiLog>
        @defer (when isFetched(); hydrate when isFetched()) {
          <app-classic-log />
        }
      </ng-container>
    </hanoi-layout>
  `,
  styleUrl: '../mode-page.scss',
  // Undo is prerendered as disabled, but a press on it is kept until the tools have come.
  styles: `
    .early-undo ::ng-deep [data-testid='undo'] {
      --mat-button-text-disabled-label-text-color: var(--mat-sys-primary);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicPage {
  private readonly loader = inject(HanoiLoader);

  protected readonly mode = enterMode();
  protected readonly later = viewChild('tools');
  /**
   * Not `on idle`. While a block is loading, Angular holds back an early Start and drops any press on
   * the block, and after a failure it never tries again.
   */
  protected readonly isFetched = signal(false);

  constructor() {
    const application = inject(ApplicationRef);
    afterNextRender(() => void application.whenStable().then(() => this.fetch()));
  }

  private async fetch(): Promise<void> {
    const code = await this.loader.load(
      () => import('./later-parts'),
      () => void this.fetch(),
    );
    this.isFetched.set(!!code);
  }
}
