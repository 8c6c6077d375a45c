/** Thrown, inside the checker only, when a text cannot be given a sure verdict. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}
