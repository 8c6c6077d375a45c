/** Thrown, inside the checker only, when a text cannot be given a sure verdict. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export const MAX_DISKS = 20;

export function tooManyDisks(disks: number): Refusal {
  return new Refusal(`The checker takes up to ${MAX_DISKS} disks, and this puzzle has ${disks}.`);
}

/** A count with its noun, such as "1 disk" or "1,023 moves". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
