/** Thrown, inside the checker only, when a text cannot be given a sure verdict. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export const MAX_CHECKED_DISKS = 20;

export function tooManyDisks(disks: number): Refusal {
  return new Refusal(
    `The checker takes up to ${MAX_CHECKED_DISKS} disks, and this puzzle has ${disks}.`,
  );
}
