import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiGame } from 'ngx-hanoi';

@Component({
  selector: 'app-play-page',
  imports: [HanoiGame],
  template: '<hanoi-game />',
  styleUrl: './play-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {}
