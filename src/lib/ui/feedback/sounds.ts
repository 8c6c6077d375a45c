import type { GameEvent } from '../../game/game-events';

/**
 * A pentatonic scale, in semitones below the smallest disk's note. Its notes sound good in any
 * order.
 */
const SCALE = [0, 3, 5, 8, 10];
const SMALLEST_DISK_HZ = 784;
const FANFARE_HZ = [523, 659, 784, 1047];
/** The shortest gap between notes, since Auto-Solve can move faster than the ear can follow. */
const SHORTEST_GAP_S = 0.05;

let context: AudioContext | undefined;

/** Returns a function that plays an event's sound, if it has one. Larger disks sound lower. */
export function createPlayer(): (event: GameEvent) => void {
  let lastMoveAt = -Infinity;
  return (event) => {
    if (event.type === 'won') FANFARE_HZ.forEach((hz, beat) => play(hz, 0.5, 0.25 + beat * 0.11));
    if (event.type === 'refused') [0, 0.1].forEach((delay) => play(165, 0.1, delay));
    if (event.type === 'moved' && performance.now() / 1000 - lastMoveAt > SHORTEST_GAP_S) {
      lastMoveAt = performance.now() / 1000;
      const step = Math.min(event.move.disk - 1, 12);
      const semitones = 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];
      play(SMALLEST_DISK_HZ / 2 ** (semitones / 12), 0.18);
    }
  };
}

function play(frequency: number, seconds: number, delay = 0): void {
  if (typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  void context.resume();
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.12, start + 0.006)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
