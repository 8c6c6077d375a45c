import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  linkedSignal,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import { HanoiBoard, HanoiDiskStepper } from 'ngx-hanoi';
import { HanoiScrubber } from 'ngx-hanoi/analysis';
import { tower } from 'ngx-hanoi/core';
import { APP_TEXTS } from '../../shared/app-texts';
import { LEARN_TEXTS } from '../learn-texts';
import { LanguageToggle } from '../recursion/language-toggle';
import { CallStack } from '../trace/call-stack';
import { CallTree } from '../trace/call-tree';
import { CodeEditor, LONGEST_PROGRAM } from './editor/code-editor';
import { injectExplanation } from './explain';
import { judge } from './judge/judge';
import { Programs } from './programs';
import { LANGUAGES, LIMITS } from './run/recording';
import { Runner } from './run/runner';
import { TestTable } from './test-table';
import { Workbench } from './workbench';
import { WRITE_TEXTS } from './write-texts';

/** A right solution for this many stays well within the limits of a run. */
const MOST_DISKS = 10;

@Component({
  selector: 'app-write-page',
  imports: [
    CallStack,
    CallTree,
    CodeEditor,
    HanoiBoard,
    HanoiDiskStepper,
    HanoiScrubber,
    MatButton,
    LanguageToggle,
    MatProgressBar,
    TestTable,
  ],
  providers: [Programs, Runner, Workbench],
  templateUrl: './write-page.html',
  styleUrl: './write-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WritePage {
  private readonly explain = injectExplanation();
  private readonly scrubber = viewChild.required(HanoiScrubber);
  private readonly player = viewChild.required<ElementRef<HTMLElement>>('player');
  /** The program as it was run. Once it is edited, the run's lines are no longer its own. */
  private readonly codeRun = signal('');

  protected readonly app = inject(APP_TEXTS);
  protected readonly texts = inject(WRITE_TEXTS);
  protected readonly learn = inject(LEARN_TEXTS);
  protected readonly programs = inject(Programs);
  protected readonly bench = inject(Workbench);
  protected readonly languages = LANGUAGES;
  protected readonly mostDisks = MOST_DISKS;
  protected readonly disks = signal(3);
  protected readonly isTooLong = linkedSignal({
    source: this.programs.code,
    computation: () => false,
  });
  /** The chosen tower's run, or a test's that was opened. */
  protected readonly shown = linkedSignal(this.bench.main);
  protected readonly view = computed(
    () => this.shown() ?? judge({ disks: this.disks(), from: 'A', to: 'C' }, { deeds: [] }),
  );
  protected readonly hasFailed = computed(
    () => !!this.shown() && this.view().outcome.kind !== 'solved',
  );
  protected readonly step = linkedSignal({
    source: this.view,
    computation: ({ stop }) => (untracked(this.hasFailed) ? stop : 0),
  });
  protected readonly now = computed(() => this.view().steps[this.step()]);
  protected readonly goals = computed(() => [tower(this.view().trial.disks, this.view().trial.to)]);
  protected readonly mark = computed(() => {
    const { line } = this.now();
    const isFault = this.hasFailed() && this.step() === this.view().stop;
    return line && this.codeRun() === this.programs.code() ? { line, isFault } : undefined;
  });
  protected readonly result = computed(() => {
    const [texts, run, status, loaded] = [
      this.texts(),
      this.shown(),
      this.bench.status(),
      this.bench.loaded(),
    ];
    if (this.isTooLong()) return [texts.tooLong(LONGEST_PROGRAM)];
    if (run && status === 'stopped') return [this.explain(run)[0], texts.stopped[0]];
    if (run) return this.explain(run);
    if (loaded !== undefined) return loaded < 1 ? texts.downloading : [texts.starting];
    return status === 'idle' ? [texts.idle, texts.limits(LIMITS)] : texts[status];
  });
  protected readonly narration = computed(() => {
    const [{ kind, call, move, moves }, { steps }] = [this.now(), this.view()];
    if (move) return this.learn().moved(move, moves, steps[steps.length - 1].moves);
    return call && kind !== 'move' ? this.texts().steps[kind](call.name) : '';
  });

  constructor() {
    effect(() => {
      this.programs.language();
      this.disks();
      untracked(() => this.bench.clear());
    });
    afterRenderEffect(() => {
      const run = this.shown();
      untracked(() => {
        this.scrubber().seek(this.step());
        if (run?.outcome.kind === 'solved') this.scrubber().play();
        if (run) this.showResult();
      });
    });
  }

  protected run(): void {
    this.isTooLong.set(false);
    this.codeRun.set(this.programs.code());
    this.bench.run(this.programs.language(), this.programs.code(), this.disks());
  }

  /** On a phone it is below the editor. */
  private showResult(): void {
    this.player().nativeElement.scrollIntoView({ block: 'nearest' });
  }
}
