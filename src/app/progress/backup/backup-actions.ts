import { computed, inject, Injectable, signal } from '@angular/core';
import { diskCount } from 'ngx-hanoi/core';
import { dateOf, isDay } from '../../profile/days';
import type { ModeName } from '../../profile/log/entries';
import { APP_TEXTS } from '../../shared/app-texts';
import { PROGRESS_TEXTS, type ProgressTexts } from '../progress-texts';
import { Backups } from './backups';
import type { NamedGame } from './unfinished-games';

type Words = ProgressTexts['backup'];

interface Report {
  readonly say: (words: Words) => string;
  readonly isProblem?: boolean;
}

/** Runs Back up, Restore or Export, one at a time, and reports the outcome. */
@Injectable()
export class BackupActions {
  private readonly backups = inject(Backups);
  private readonly texts = inject(PROGRESS_TEXTS);
  private readonly appTexts = inject(APP_TEXTS);
  private readonly report = signal<Report | undefined>(undefined);
  private queue = Promise.resolve();

  readonly message = computed(() => this.report()?.say(this.texts().backup) ?? '');
  readonly isProblem = computed(() => !!this.report()?.isProblem);

  write(kind: 'backUp' | 'exportGames'): void {
    this.run(async () => {
      const written = await this.backups[kind]();
      return { say: (words) => words.written(written), isProblem: !written.isComplete };
    });
  }

  restore(file: File): void {
    this.run(async () => {
      const outcome = await this.backups.restore(file);
      return 'fault' in outcome
        ? { say: (words) => words.refused(file.name, outcome), isProblem: true }
        : {
            say: (words) =>
              words.restored(
                outcome.added,
                this.name(outcome.setAside),
                this.name(outcome.leftOut),
              ) + (outcome.isProgramSetAside ? ` ${words.programSetAside}` : ''),
            isProblem: outcome.added === undefined || outcome.leftOut.length > 0,
          };
    });
  }

  private name(games: readonly NamedGame[]): string[] {
    const { backup, games: words } = this.texts();
    return games.map(({ side, game }) => {
      const day = side.replace('daily-', '');
      const name = isDay(day)
        ? words.daily(dateOf(day))
        : this.appTexts().pageNames[side as ModeName];
      return backup.unfinished(name, diskCount(game.puzzle.start), game.gaps.length);
    });
  }

  private run(work: () => Promise<Report>): void {
    this.queue = this.queue.then(async () => {
      this.report.set({ say: ({ working }) => working });
      const report = await work().catch((error: unknown): Report => {
        console.warn(error);
        return { say: ({ failed }) => failed, isProblem: true };
      });
      this.report.set(report);
    });
  }
}
