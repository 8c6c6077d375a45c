import { distance, parsePosition, PEGS, tower, type Position, type Puzzle } from 'ngx-hanoi/core';

const DAILY_DISKS = 5;

/** A random start, to be brought home to C. */
export function scramble(disks: number, random: () => number = Math.random): Puzzle {
  return draw(disks, () => [randomPosition(disks, random), tower(disks, 'C')]);
}

/** The puzzle of the calendar date that the player's own clock shows. Past days must never change. */
export function dailyPuzzle(date: Date): Puzzle {
  const random = seeded(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
  return draw(DAILY_DISKS, () => [
    randomPosition(DAILY_DISKS, random),
    randomPosition(DAILY_DISKS, random),
  ]);
}

/** Draws until the start is no plain tower and the way is at least half as long as a tower's. */
function draw(disks: number, candidate: () => Position[]): Puzzle {
  for (;;) {
    const [start, goal] = candidate();
    const isMixed = new Set(start).size > 1;
    if (isMixed && distance(start, goal) >= 2 ** (disks - 1)) return { start, goals: [goal] };
  }
}

function randomPosition(disks: number, random: () => number): Position {
  return parsePosition(
    Array.from({ length: disks }, () => PEGS[Math.floor(random() * 3)]).join(''),
  );
}

/** A counter put through an integer hash, so that neighbouring dates have nothing in common. */
function seeded(seed: number): () => number {
  let counter = Math.imul(seed, 1009);
  return () => {
    let bits = counter++;
    for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    return (bits >>> 0) / 2 ** 32;
  };
}
