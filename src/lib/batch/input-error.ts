/** A file cannot be read. The message tells its user why, and what to do. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
