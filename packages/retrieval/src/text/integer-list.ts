/** A list of integers that grows, without the garbage that an array of millions makes. */
export class IntegerList {
  /** May be longer than the list, and is replaced as the list grows. */
  items: Int32Array = new Int32Array(1024);
  length: number = 0;

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
