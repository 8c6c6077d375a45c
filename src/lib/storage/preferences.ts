import { computed, inject, Injectable, signal, untracked, type Signal } from '@angular/core';
import * as v from 'valibot';
import { DiskCountSchema, WinRuleSchema } from '../game/config';
import { GameService } from '../game/game-service';
import type { Tower } from '../game/tower';
import { VERSIONS } from './formats';
import { SaveStore } from './save-store';
import { injectFromMainGame } from './side-game';

/** The stops of the Speed slider, in moves a second. */
export const SPEEDS: readonly number[] = [0.5, 1, 2, 3, 5, 8, 15, 30, 60, 250, 1000, 4000, 16_000];
const DEFAULT_SPEED = 2;

const SpeedSchema = v.pipe(v.number(), v.minValue(SPEEDS[0]), v.maxValue(Math.max(...SPEEDS)));
const SettingsSchema = v.object({
  version: v.literal(VERSIONS.settings),
  disks: v.optional(DiskCountSchema),
  winRule: v.optional(WinRuleSchema),
  letterKeys: v.optional(v.boolean()),
  speed: v.optional(SpeedSchema),
  introSeen: v.optional(v.boolean()),
  sounds: v.optional(v.boolean()),
  vibration: v.optional(v.boolean()),
  hideClock: v.optional(v.boolean()),
});
type Settings = Omit<v.InferOutput<typeof SettingsSchema>, 'version'>;

/** The player's choices. Only what has been changed is saved, so a host's defaults stay in force. */
@Injectable()
export class HanoiPreferences {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  private readonly current = signal<Settings>({});
  /** Holds all but the tower, which is each game's own. */
  private readonly shared: HanoiPreferences = injectFromMainGame(HanoiPreferences) ?? this;
  private unsaved: Settings = {};
  /** What was stored when this tab last loaded, with its own changes since. */
  private seen: Settings = {};

  /** Whether the letter keys move disks. */
  readonly letterKeys: Signal<boolean> = computed(() => this.shared.current().letterKeys ?? true);
  /** The auto-solver's speed, in moves a second. */
  readonly speed: Signal<number> = computed(() => this.shared.current().speed ?? DEFAULT_SPEED);
  readonly sounds: Signal<boolean> = computed(() => !!this.shared.current().sounds);
  /** Whether a refused move vibrates the device. */
  readonly vibration: Signal<boolean> = computed(() => !!this.shared.current().vibration);
  /** Whether the play time is hidden until the win. */
  readonly hideClock: Signal<boolean> = computed(() => !!this.shared.current().hideClock);

  constructor() {
    this.game.events$.subscribe((event) => {
      if (event.type === 'reset' && event.tower) this.save(event.tower);
      if (event.type !== 'closed') return;
      this.unsaved = this.seen = {};
      this.current.set({});
    });
    this.store.changedElsewhere$.subscribe(() =>
      this.current.set({ ...this.read(), ...this.unsaved }),
    );
  }

  /** @internal Whether another tab has chosen a tower, or erased the choice, since `load`. */
  get isTowerChanged(): boolean {
    if (this.store.text('settings') === undefined) return false;
    const { disks, winRule } = this.read();
    return disks !== this.seen.disks || winRule !== this.seen.winRule;
  }

  /** @internal */
  get introSeen(): boolean {
    return !!untracked(this.shared.current).introSeen;
  }

  /** Turns the switches that are given on or off. */
  set(
    switches: Partial<Record<'letterKeys' | 'sounds' | 'vibration' | 'hideClock', boolean>>,
  ): void {
    this.shared.save(switches);
  }

  /** @internal `HanoiSolver.setSpeed` is the public way, since it also changes the pace at once. */
  setSpeed(speed: number): void {
    if (!v.is(SpeedSchema, speed)) {
      throw new RangeError(
        `The speed is ${SPEEDS[0]} to ${SPEEDS.at(-1)} moves a second, not ${String(speed)}.`,
      );
    }
    this.shared.save({ speed });
  }

  /** @internal */
  markIntroSeen(): void {
    this.shared.save({ introSeen: true });
  }

  /** @internal Adopts the saved choices, and gives those of the tower. */
  load(): Partial<Tower> {
    this.seen = this.read();
    const settings = { ...this.seen, ...this.unsaved };
    this.current.set(settings);
    return settings;
  }

  private read(): Settings {
    return this.store.read('settings', (json) => v.parse(SettingsSchema, json)) ?? {};
  }

  private save(change: Settings): void {
    this.current.update((settings) => ({ ...settings, ...change }));
    if (this.game.phase() === 'closed' || !this.store.isOpen) return;
    this.unsaved = { ...this.unsaved, ...change };
    this.store.keep('settings', () => {
      const settings = { version: VERSIONS.settings, ...this.read(), ...this.unsaved };
      if (!this.store.write('settings', JSON.stringify(settings))) return false;
      this.seen = { ...this.seen, ...this.unsaved };
      this.unsaved = {};
      return true;
    });
  }
}
