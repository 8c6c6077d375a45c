/** A growing list of integers at four bytes each, since a text can hold millions of moves. */
export class IntList {
  length = 0;
  private items = new Int32Array(64);

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  get(index: number): number {
    return this.items[index];
  }
}
