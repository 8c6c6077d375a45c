import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
  type Type,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { HanoiDialogs } from 'ngx-hanoi';
import { download } from '../../shared/download';
import { JobProgress } from '../../shared/jobs/job-progress';
import { SET_LINK_TEXTS } from '../link-texts';
import { csvFile } from '../results';
import { COLLECT_TEXTS } from './collect-texts';
import { Collection } from './collection';
import { combinedCsv, identifyingNames, keptNames, trialsOf, withCodes } from './gather';
import type { Omission } from './omission';
import type { CollectedTrial } from './read-trial';
import { Summaries } from './summaries';
import { TrialGrid } from './trial-grid';
import { describeFlags } from './describe-flags';

/** More would only bury the tables, where every flagged trial is marked. */
const FLAGS_LISTED = 100;

@Component({
  selector: 'app-collector',
  imports: [JobProgress, MatButton, MatCheckbox, MatInputModule, Summaries, TrialGrid],
  templateUrl: './collector.html',
  styleUrl: './collector.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Collector {
  readonly chooseFiles = output();

  private readonly dialogs = inject(HanoiDialogs);
  private readonly linkTexts = inject(SET_LINK_TEXTS);
  protected readonly texts = inject(COLLECT_TEXTS);
  protected readonly collection = inject(Collection);
  protected readonly gathering = this.collection.gathering;
  protected readonly describeFlags = describeFlags;
  protected readonly flagsListed = FLAGS_LISTED;
  protected readonly trials = computed(() => this.gathering().sittings.flatMap(trialsOf));
  protected readonly flagged = computed(() =>
    this.trials().filter(({ flags }) => flags.length > 0),
  );
  private readonly ticks = signal<ReadonlyMap<string, boolean>>(new Map());
  /** The recorded columns, and whether the export with codes hides each. */
  protected readonly recorded = computed(() => {
    const { sittings } = this.gathering();
    const identifying = identifyingNames(sittings);
    return keptNames(sittings).map((name) => ({
      name,
      isCoded: this.ticks().get(name) ?? identifying.includes(name),
    }));
  });
  /** Where two sittings have one name, their files tell them apart. */
  protected readonly people = computed(() => {
    const { sittings } = this.gathering();
    return sittings.map((sitting) => {
      const { participant, file } = sitting;
      const isShared = sittings.some(
        (other) => other !== sitting && other.participant === participant,
      );
      return {
        ...sitting,
        participant: isShared ? this.texts().namesake(participant, file) : participant,
      };
    });
  });

  protected describe(omission: Omission): string {
    const texts = this.texts();
    switch (omission.code) {
      case 'columns':
        return texts.missingColumns(omission.missing);
      case 'no-results':
        return texts.noResults(omission.count);
      case 'duplicate':
        return texts.duplicate(omission.participant, omission.kept);
      case 'other-set':
        return texts.otherSet(omission.title);
      case 'row': {
        const { line, cause } = omission;
        return texts.badRow(
          line,
          cause.code === 'puzzle'
            ? this.linkTexts().puzzleFlaw(cause.fault)
            : texts.rowFaults[cause.code],
        );
      }
      default:
        return texts.omissions[omission.code];
    }
  }

  protected review(data: CollectedTrial): void {
    const load = async (): Promise<Type<unknown>> => (await import('./trial-dialog')).TrialDialog;
    void this.dialogs.open(load, { data, width: '74rem', autoFocus: 'dialog' });
  }

  protected exportCsv(): void {
    const { set, sittings } = this.gathering();
    download(csvFile(combinedCsv(sittings), set?.title ?? '', this.texts().combined));
  }

  protected tick(name: string, isCoded: boolean): void {
    this.ticks.update((ticks) => new Map(ticks).set(name, isCoded));
  }

  protected exportWithCodes(): void {
    const hidden = this.recorded().flatMap(({ name, isCoded }) => (isCoded ? name : []));
    download(
      csvFile(combinedCsv(withCodes(this.gathering().sittings, hidden)), this.texts().coded),
    );
  }
}
