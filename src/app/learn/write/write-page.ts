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
import { HanoiBoard, HanoiDialogs, HanoiDiskStepper } from 'ngx-hanoi';
import { HanoiScrubber } from 'ngx-hanoi/analysis';
import { tower } from 'ngx-hanoi/core';
import { APP_TEXTS } from '../../shared/app-texts';
import { FileDrop } from '../../shared/file-drop';
import { LEARN_TEXTS } from '../learn-texts';
import { LanguageToggle } from '../recursion/language-toggle';
import { CallStack } from '../trace/call-stack';
import { CallTree } from '../trace/call-tree';
import { CurrentProgram } from './current-program';
import { CodeEditor } from './editor/code-editor';
import { injectExplainer, type Explanation } from './explain';
import { hintTopic, type HintTopic } from './hints';
import { isSolved, judge, type Run } from './judge/judge';
import { fromAToC } from './judge/trial';
import { MarkTable } from './marking/mark-table';
import { Marks, type Mark } from './marking/marks';
import { Programs } from './programs';
import { LANGUAGES } from './run/plan';
import { Runner } from './run/runner';
import { TestTable } from './test-table';
import { Tester } from './tester';
import { WRITE_TEXTS } from './write-texts';

const MOST_DISKS = 10;

@Component({
  selector: 'app-write-page',
  imports: [
    CallStack,
    CallTree,
    CodeEditor,
    FileDrop,
    HanoiBoard,
    HanoiDiskStepper,
    HanoiScrubber,
    MarkTable,
    MatButton,
    LanguageToggle,
    MatProgressBar,
    TestTable,
  ],
  providers: [CurrentProgram, Marks, Runner, Tester],
  templateUrl: './write-page.html',
  styleUrl: './write-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WritePage {
  private readonly explainer = injectExplainer();
  private readonly dialogs = inject(HanoiDialogs);
  private readonly scrubber = viewChild.required(HanoiScrubber);
  private readonly player = viewChild.required<ElementRef<HTMLElement>>('player');

  protected readonly app = inject(APP_TEXTS);
  protected readonly texts = inject(WRITE_TEXTS);
  protected readonly learn = inject(LEARN_TEXTS);
  protected readonly programs = inject(Programs);
  protected readonly current = inject(CurrentProgram);
  protected readonly tester = inject(Tester);
  protected readonly marks = inject(Marks);
  protected readonly loaded = inject(Runner).loaded;
  protected readonly languages = LANGUAGES;
  protected readonly mostDisks = MOST_DISKS;

  /** The run on the board: the one that the report chose, or a test that the user opened. */
  protected readonly shown = linkedSignal(() => this.current.report()?.shown);
  protected readonly view = computed(
    () => this.shown() ?? judge(fromAToC(this.current.disks()), { actions: [] }, { names: [] }),
  );
  private readonly hasFailed = computed(() => !!this.shown() && !isSolved(this.shown()));
  protected readonly step = linkedSignal({
    source: this.view,
    computation: ({ stop }) => (untracked(this.hasFailed) ? stop : 0),
  });
  protected readonly now = computed(() => this.view().steps[this.step()]);
  protected readonly goals = computed(() => [tower(this.view().trial.disks, this.view().trial.to)]);
  protected readonly mark = computed(() => {
    const [{ stop, misdirected }, obstacle] = [this.view(), this.current.report()?.obstacle];
    const isFault = !!obstacle || (this.hasFailed() && this.step() === stop);
    const cause = obstacle?.kind === 'error' ? obstacle.line : misdirected?.call.callerLine;
    const line = (isFault ? cause : undefined) ?? this.now().line;
    return line && this.current.isTested() ? { line, isFault } : undefined;
  });
  protected readonly result = computed((): Explanation => {
    const [texts, state, loaded] = [this.texts(), this.tester.state(), this.loaded()];
    const said = ([headline, detail]: readonly string[], isFault = false): Explanation => ({
      headline,
      detail,
      isFault,
    });
    const refusal = this.current.refusal();
    if (refusal) return said(refusal(texts), true);
    if (state.status === 'done')
      return this.explainer.explain(state.report, state.program.language, this.shown());
    if (state.status === 'running' && loaded !== undefined)
      return said(loaded < 1 ? texts.downloading : [texts.starting]);
    return said(texts[state.status], state.status === 'failed');
  });
  protected readonly narration = computed(() => {
    const [{ kind, call, move, moves }, { steps }] = [this.now(), this.view()];
    if (move) return this.learn().moved(move, moves, steps[steps.length - 1].moves);
    return call && kind !== 'move' ? this.texts().steps[kind](call.name) : '';
  });

  /** The last hint given. It stays through edits and runs, until the hint topic changes. */
  private readonly lastHint = signal<{ topic: HintTopic; stage: number } | undefined>(undefined);
  protected readonly hint = computed(() => {
    const [last, report, texts] = [this.lastHint(), this.current.report(), this.texts()];
    if (!last || (report && hintTopic(report) !== last.topic)) return '';
    const ideas = texts.hints[last.topic];
    const idea = ideas[last.stage - 1];
    return ideas.length > 1 ? `${texts.hintStage(last.stage, ideas.length)} ${idea}` : idea;
  });

  constructor() {
    effect(() => {
      this.current.owner();
      this.lastHint.set(undefined);
    });
    afterRenderEffect(() => {
      const run = this.shown();
      untracked(() => {
        this.scrubber().seek(this.step());
        if (isSolved(run)) this.scrubber().play();
      });
    });
  }

  /** A hint is about the first failing test, so a program that has changed is tested first. */
  protected async giveHint(): Promise<void> {
    const isBlank = this.programs.isStub() && !this.current.opened();
    if (!isBlank && !this.current.isTested()) await this.current.run();
    if (!isBlank && !this.current.report()) return;
    const topic = hintTopic(this.current.report());
    const count = this.texts().hints[topic].length;
    this.lastHint.update((last) => ({
      topic,
      stage: last?.topic === topic ? Math.min(last.stage + 1, count) : 1,
    }));
  }

  protected showTest(run: Run): void {
    this.shown.set(run);
    this.revealPlayer();
  }

  protected showMark(mark: Mark): void {
    this.current.openRow(mark);
    if (mark.report) this.revealPlayer();
  }

  protected download(): void {
    void this.dialogs.open(async () => (await import('./download-dialog')).DownloadDialog, {
      data: this.current.program(),
    });
  }

  /** The board may be out of sight: below the marks, or on a phone above the tests. */
  private revealPlayer(): void {
    this.player().nativeElement.scrollIntoView({ block: 'nearest' });
  }
}
