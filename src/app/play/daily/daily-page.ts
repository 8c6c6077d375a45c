import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { HanoiGame, HanoiGoal, HanoiStars, starsFor } from 'ngx-hanoi';
import { MapSlot } from '../map-slot';
import { enterMode } from '../../player/mode';
import { DailyGame } from './daily-game';
import { DailyResults } from '../../player/daily/daily-results';
import { DailyShare } from './daily-share';
import { DAILY_TEXTS } from './daily-texts';
import { dateOf, isDay } from '../../player/daily/days';
import { Today } from '../../player/daily/today';

@Component({
  selector: 'app-daily-page',
  imports: [DailyShare, HanoiGame, HanoiGoal, HanoiStars, MapSlot, MatButton, RouterLink],
  templateUrl: './daily-page.html',
  styleUrls: ['../mode-page.scss', './daily-page.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  private readonly router = inject(Router);
  private readonly query = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
  private readonly results = inject(DailyResults).byDay;

  protected readonly game = enterMode().game;
  protected readonly daily = inject(DailyGame);
  protected readonly texts = inject(DAILY_TEXTS);
  protected readonly today = inject(Today).day;
  protected readonly dateOf = dateOf;
  protected readonly result = computed(() => {
    const result = this.results()[this.daily.day() ?? ''];
    return result && { ...result, stars: starsFor({ ...result, assisted: false }) };
  });

  constructor() {
    const isOffCalendar = computed(() => !this.daily.day() && this.game.phase() !== 'closed');
    // At midnight too, and when Close has left a tower on the board.
    effect(() => {
      const date = this.query().get('date');
      isOffCalendar();
      if (this.today() && untracked(this.game.phase) !== 'closed') {
        untracked(() => void this.daily.open(isDay(date) ? date : undefined));
      }
    });
  }

  protected async playToday(): Promise<void> {
    await this.daily.open(this.today());
    await this.router.navigate(['/daily']);
  }
}
