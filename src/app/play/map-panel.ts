import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
} from '@angular/core';
import { HanoiLiveMap } from 'ngx-hanoi/analysis';

@Component({
  selector: 'app-map-panel',
  imports: [HanoiLiveMap],
  template: '<hanoi-live-map />',
  styles: ':host { align-self: center; width: min(100%, 22rem, max(15rem, 36svh)); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapPanel {
  constructor() {
    // On a narrow screen it is under the board, and its warning must be seen before the next move.
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => element.scrollIntoView({ block: 'nearest' }));
  }
}
