import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatInputModule } from '@angular/material/input';
import { groupOf, SolvedTally, type SolvedShare } from 'ngx-hanoi/batch';
import { CHECK_TEXTS } from '../check-texts';
import type { Answer } from './answer';
import { SizeChart, type Series } from './size-chart';

/** More lines than these cannot be told apart. */
const MAX_GROUPS = 24;

/** How a batch fared at each number of disks, for each group. */
@Component({
  selector: 'app-batch-shares',
  imports: [MatInputModule, SizeChart],
  templateUrl: './batch-shares.html',
  styleUrl: './batch-shares.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BatchShares {
  readonly answers = input.required<readonly Answer[]>();

  protected readonly texts = inject(CHECK_TEXTS);
  /** The fields that split the answers into a few groups. */
  protected readonly groupings = computed(() => {
    const groups = new Map<string, Set<unknown>>();
    for (const { file, fields } of this.answers())
      for (const [path, value] of Object.entries({ file, ...fields })) {
        // Each provider keeps the model under another path, and `groupOf` finds them all.
        const name = /(?:^|\.)model$/i.test(path) ? 'model' : path;
        groups.set(name, (groups.get(name) ?? new Set()).add(value));
      }
    const most = Math.min(MAX_GROUPS, this.answers().length);
    return [...groups].filter(([, { size }]) => size > 1 && size <= most).map(([name]) => name);
  });
  protected readonly chosen = signal<string | undefined>(undefined);
  protected readonly by = computed(() => {
    const chosen = this.chosen() ?? 'model';
    return this.groupings().find((name) => name === chosen);
  });
  protected readonly series = computed((): Series[] => {
    const [tally, by] = [new SolvedTally(), this.by()];
    for (const answer of this.answers())
      tally.add(answer, answer.disks, by && groupOf(by, answer.file, answer.fields));
    const shares = tally.shares();
    return [...new Set(shares.map(({ group }) => group))].map((name, index) => ({
      name: by && (name ?? this.texts().noGroup),
      // The golden angle keeps neighbours apart, however many there are.
      color: `oklch(${index % 2 ? 68 : 58}% 0.14 ${(185 + 137.5 * index) % 360})`,
      shares: shares.filter(({ group }) => group === name),
    }));
  });

  protected failures(share: SolvedShare): string {
    const { verdicts, number, firstError } = this.texts();
    return (['unfinished', 'unreadable', 'illegal'] as const)
      .filter((kind) => share[kind] > 0)
      .map((kind) => `${verdicts[kind]} ${number(share[kind])}`)
      .concat(share.firstError ? firstError(share.firstError) : [])
      .join(' · ');
  }

  /** Rounded down as the command does, so that 100% means all. */
  protected percent({ solved, total }: SolvedShare): string {
    return this.texts().percent(Math.floor((100 * solved) / total) / 100);
  }
}
