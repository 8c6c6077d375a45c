import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { RouterLink } from '@angular/router';
import { HanoiBoard } from 'ngx-hanoi';
import { tower, withDiskOn } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { APP_TEXTS } from '../../shared/app-texts';
import { Drafts } from '../../shared/drafts';
import { injectAnnounce } from '../announce';
import { LEARN_TEXTS } from '../learn-texts';
import { COUNT_TEXTS } from './count-texts';
import { Formula, spellPowers } from './formula';
import { fewest, STEPS } from './steps';

const STEP_DRAFT = {
  name: 'count',
  version: 1,
  schema: v.object({ step: v.picklist([...STEPS.keys()]) }),
  isMinor: true,
};

@Component({
  selector: 'app-count-page',
  imports: [Formula, HanoiBoard, MatButton, MatFormField, MatInput, MatLabel, RouterLink],
  templateUrl: './count-page.html',
  styleUrl: './count-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CountPage {
  private readonly drafts = inject(Drafts);
  private readonly announce = injectAnnounce();
  private readonly injector = inject(Injector);
  private readonly lead = viewChild.required<unknown, ElementRef<HTMLElement>>('lead', {
    read: ElementRef,
  });
  /** The pupil's prediction for this step, as typed. Undefined until one is submitted. */
  private readonly guess = linkedSignal<number, string | undefined>({
    source: () => this.index(),
    computation: () => undefined,
  });

  protected readonly app = inject(APP_TEXTS);
  protected readonly texts = inject(COUNT_TEXTS);
  protected readonly learn = inject(LEARN_TEXTS);
  protected readonly steps = STEPS;
  protected readonly fewest = fewest;
  protected readonly exponents = '⁰¹²³⁴⁵';
  protected readonly index = signal(0);
  protected readonly typed = linkedSignal({ source: this.index, computation: () => '' });
  protected readonly step = computed(() => STEPS[this.index()]);
  protected readonly isAsking = computed(
    () => !this.step().idea && Number(this.guess()) !== Number(fewest(this.step().disks)),
  );
  protected readonly isWrong = computed(() => this.isAsking() && this.guess() !== undefined);
  protected readonly start = computed(() => tower(this.step().disks, 'A'));
  /**
   * The position and the move count after each of the solution's three parts. Undefined for the
   * legend, and before a prediction, which they would give away.
   */
  protected readonly parts = computed(() => {
    const { disks, idea, small = String(fewest(disks - 1)) } = this.step();
    if (idea === 'legend' || (this.isAsking() && !this.isWrong())) return undefined;
    const aside = tower(disks, 'B');
    const positions = [
      withDiskOn(aside, disks, 'A'),
      withDiskOn(aside, disks, 'C'),
      tower(disks, 'C'),
    ];
    return [small, '1', small].map((moves, index) => ({
      position: positions[index],
      moves: idea === 'shortest' ? `≥ ${moves}` : moves,
    }));
  });
  protected readonly sentences = computed(() => {
    const [texts, { disks, idea }, guess = ''] = [this.texts(), this.step(), this.guess()];
    if (idea) return texts.ideas[idea];
    if (!this.isAsking()) return [texts.right(Number(guess)), texts.split(disks - 1)];
    const fault = /^\d+$/.test(guess) ? texts.wrong(guess) : texts.notANumber;
    const known = texts.known(disks - 1, Number(fewest(disks - 1)));
    return [this.isWrong() ? fault : known, texts.question(disks)];
  });

  constructor() {
    afterNextRender(() => this.index.set(this.drafts.read(STEP_DRAFT)?.step ?? 0));
  }

  protected predict(field: HTMLInputElement): void {
    // A Chinese keyboard types full-width digits.
    const guess = field.value.normalize('NFKC').trim();
    if (guess) this.guess.set(guess);
    field.select();
    this.readOut();
    this.focusLead();
  }

  protected turn(stride: 1 | -1): void {
    this.index.update((index) => index + stride);
    this.drafts.write(STEP_DRAFT, { step: this.index() });
    this.readOut();
    this.focusLead();
  }

  protected timeFor(disks: number): string {
    return this.learn().compare.duration(Number(fewest(disks)) * 1000);
  }

  /** Announces the step's text and equation, and after a wrong answer the three parts too. */
  private readOut(): void {
    const { parts: names, power } = this.texts();
    const [remark, point] = this.sentences();
    const parts = this.isWrong() ? this.parts() : undefined;
    const sum = parts?.map(({ moves }, index) => `${names[index]}: ${moves}.`) ?? [];
    const words = [remark, ...sum, point, this.step().equation ?? ''].join(' ').trim();
    this.announce(spellPowers(words, power));
  }

  private focusLead(): void {
    afterNextRender(() => this.lead().nativeElement.focus(), { injector: this.injector });
  }
}
