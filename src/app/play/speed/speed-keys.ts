import { afterNextRender, computed, Injectable, signal } from '@angular/core';
import { injectSavedItem } from 'ngx-hanoi';
import type { Move } from 'ngx-hanoi/core';
import * as v from 'valibot';

export const MOVES = {
  AB: { from: 'A', to: 'B' },
  AC: { from: 'A', to: 'C' },
  BA: { from: 'B', to: 'A' },
  BC: { from: 'B', to: 'C' },
  CA: { from: 'C', to: 'A' },
  CB: { from: 'C', to: 'B' },
} as const satisfies Record<string, Move>;
export type MoveName = keyof typeof MOVES;
export const MOVE_NAMES = Object.keys(MOVES) as MoveName[];

const STANDARD_KEYS = { AB: 'D', AC: 'F', BA: 'S', BC: 'L', CA: 'J', CB: 'K' };
const RESTART_CODE = 'KeyR';
const ARROWS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
};

const KeySchema = v.object({
  /** The physical key, as in `KeyboardEvent.code`. */
  code: v.pipe(
    v.string(),
    v.regex(/^\w{1,20}$/),
    v.check((code) => code !== RESTART_CODE),
  ),
  label: v.pipe(v.string(), v.regex(/^.{1,2}$/)),
});
export const SpeedKeysSchema = v.object({
  /** The keys that the player has chosen. Any other move has its standard key. */
  keys: v.pipe(
    v.record(v.picklist(MOVE_NAMES), KeySchema),
    v.check(
      (keys) => new Set(MOVE_NAMES.map((move) => codeOf(move, keys))).size === MOVE_NAMES.length,
      'each move needs its own key',
    ),
  ),
  /** When the keys were last changed, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

type ChosenKeys = Partial<Record<MoveName, v.InferOutput<typeof KeySchema>>>;
export type KeyBindings = v.InferOutput<typeof SpeedKeysSchema>;
export type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;
/** What a key is already used for, or `unfit` if it cannot be assigned to a move. */
export type KeyConflict = MoveName | 'restart' | 'peg' | 'unfit';

/** The Keyboard API, which gives the labels of the keys. Only some browsers have it. */
interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

function codeOf(move: MoveName, keys: ChosenKeys): string {
  return keys[move]?.code ?? `Key${STANDARD_KEYS[move]}`;
}

export function labelOf({ key }: KeyPress): string {
  return ARROWS[key] ?? key.toUpperCase();
}

/** Which key makes which move in Speed. */
@Injectable({ providedIn: 'root' })
export class SpeedKeys {
  private readonly saved = injectSavedItem<KeyBindings>({
    name: 'speed-keys',
    version: 1,
    initial: { keys: {}, at: 0 },
    parse: (value) => v.parse(SpeedKeysSchema, value),
  });
  private readonly layout = signal<ReadonlyMap<string, string> | undefined>(undefined);

  readonly bindings = this.saved.value;
  /** What is printed on each move's key. */
  readonly labels = computed(() => {
    const { keys } = this.bindings();
    const labels = { ...STANDARD_KEYS };
    for (const move of MOVE_NAMES) {
      labels[move] = keys[move]?.label ?? this.printedOn(codeOf(move, keys)) ?? labels[move];
    }
    return labels;
  });
  /** The restart key's label. It is R, unless this keyboard layout prints R on a move key. */
  readonly restartLabel = computed(
    () => (Object.values(this.labels()).includes('R') && this.printedOn(RESTART_CODE)) || 'R',
  );

  constructor() {
    afterNextRender(() => {
      void (navigator as LayoutSource).keyboard?.getLayoutMap().then(
        (layout) => this.layout.set(layout),
        () => undefined,
      );
    });
  }

  /** What a key does. If it is a move key, that takes priority over its letter. */
  meaningOf({ code, key }: KeyPress): Exclude<KeyConflict, 'unfit'> | undefined {
    const move = MOVE_NAMES.find((name) => codeOf(name, this.bindings().keys) === code);
    if (move) return move;
    if (/^[abc]$/i.test(key) || (/^Key[ABC]$/.test(code) && !/^[a-z]$/i.test(key))) return 'peg';
    return code === RESTART_CODE || /^r$/i.test(key) ? 'restart' : undefined;
  }

  /** Assigns a key to a move, or returns the conflict that prevents it. */
  bind(move: MoveName, press: KeyPress): KeyConflict | undefined {
    const meaning = this.meaningOf(press);
    if (meaning && meaning !== move) return meaning;
    const key = { code: press.code, label: labelOf(press) };
    if (!v.is(KeySchema, key) || !/^\S$/u.test(ARROWS[press.key] ?? press.key)) return 'unfit';
    this.change({ ...this.bindings().keys, [move]: key });
    return undefined;
  }

  restoreStandard(): void {
    this.change({});
  }

  /** Takes these bindings if they were changed more recently than the current ones. */
  merge(bindings: KeyBindings): void {
    this.saved.update((known) => (bindings.at > known.at ? bindings : known));
  }

  private change(keys: ChosenKeys): void {
    this.merge({ keys, at: Math.max(Date.now(), this.bindings().at + 1) });
  }

  private printedOn(code: string): string | undefined {
    return this.layout()?.get(code)?.toUpperCase();
  }
}
