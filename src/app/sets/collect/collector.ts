import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  output,
  signal,
  type Type,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { HanoiDialogs } from 'ngx-hanoi';
import { MAX_CHECKED_CHARACTERS } from 'ngx-hanoi/core';
import { download } from '../../shared/download';
import { JobProgress } from '../../shared/jobs/job-progress';
import { sortRows } from '../../shared/table/sort-rows';
import { SET_LINK_TEXTS } from '../link-texts';
import { csvFile } from '../results';
import { BrowserResults } from './browser-results';
import { COLLECT_TEXTS } from './collect-texts';
import { Collection } from './collection';
import {
  combinedCsv,
  firstValues,
  recordedNames,
  numberAlike,
  startOf,
  trialsOf,
  withCodes,
  type CollectedSet,
} from './gather';
import { MAX_FILE_MB, type Omission } from './omission';
import { PuzzleTable } from './puzzle-table';
import type { CollectedSitting } from './read-files';
import type { CollectedTrial } from './read-trial';
import { TrialGrid } from './trial-grid';
import { describeFlags } from './describe-flags';

/** A longer list would push the tables out of view, and they mark every flagged trial anyway. */
const FLAGS_LISTED = 100;
const MAX_ROW_MB = MAX_CHECKED_CHARACTERS / 2 ** 20;

@Component({
  selector: 'app-collector',
  imports: [
    BrowserResults,
    JobProgress,
    MatButton,
    MatCheckbox,
    MatInputModule,
    PuzzleTable,
    TrialGrid,
  ],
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
  protected readonly startOf = startOf;
  protected readonly flagsListed = FLAGS_LISTED;
  /**
   * False until the first render, since the prerendered page cannot list this browser's sittings.
   */
  protected readonly isInBrowser = signal(false);
  protected readonly trials = computed(() => this.people().flatMap(trialsOf));
  protected readonly flagged = computed(() =>
    this.trials().filter(({ flags }) => flags.length > 0),
  );
  /** The recorded columns that Export with codes leaves as they are. Reset when the set changes. */
  protected readonly plain = linkedSignal({
    source: computed(() => this.gathering().set?.key),
    computation: (): readonly string[] => [],
  });
  protected readonly recorded = computed(() => {
    const { sittings } = this.gathering();
    return recordedNames(sittings).map((name) => ({ name, values: firstValues(sittings, name) }));
  });
  /**
   * The sittings to display. Participants who share a name are numbered here, but not in exports.
   */
  protected readonly people = computed(() => {
    const { sittings } = this.gathering();
    const numbers = numberAlike(
      sittings,
      ({ participant }) => participant,
      (one) => startOf([one]),
    );
    return sittings.map((sitting): CollectedSitting & { number?: number } => {
      const number = numbers.get(sitting);
      if (!number) return sitting;
      const participant = this.texts().namesake(sitting.participant, number);
      const trials = sitting.trials.map(
        (trial) => trial && { ...trial, row: { ...trial.row, participant } },
      );
      return { ...sitting, participant, trials, number };
    });
  });
  protected readonly namesakes = computed(() =>
    sortRows(
      this.people().filter(({ number }) => number),
      ({ participant }) => participant,
      'asc',
    ),
  );

  constructor() {
    afterNextRender(() => this.isInBrowser.set(true));
  }

  protected nameOf({ title, version }: Pick<CollectedSet, 'title' | 'version'>): string {
    return version ? this.texts().version(title, version) : title;
  }

  protected describe(omission: Omission): string {
    const texts = this.texts();
    switch (omission.code) {
      case 'columns':
        return texts.missingColumns(omission.missing);
      case 'no-results':
        return texts.noResults(omission.count);
      case 'duplicate':
        return texts.duplicate(omission.participant, omission.originalFile);
      case 'other-set':
        return texts.otherSet(this.nameOf(omission));
      case 'too-large':
        return texts.tooLarge(MAX_FILE_MB, MAX_ROW_MB);
      case 'row': {
        const { line, cause } = omission;
        if (cause.code === 'too-large')
          return texts.badRow(line, texts.tooLarge(MAX_FILE_MB, MAX_ROW_MB));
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
    download(
      csvFile(
        combinedCsv(sittings),
        set?.title ?? '',
        `${set?.version ?? ''}`,
        this.texts().combined,
      ),
    );
  }

  protected tick(name: string, isCoded: boolean): void {
    this.plain.update((names) =>
      isCoded ? names.filter((one) => one !== name) : [...names, name],
    );
  }

  protected exportWithCodes(): void {
    const coded = withCodes(this.gathering().sittings, this.plain());
    download(csvFile(combinedCsv(coded), this.texts().coded));
  }
}
