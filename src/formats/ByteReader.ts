import { FormatError } from './FormatError.ts';

/** Reads a binary file from front to back. Numbers have their highest byte first. Reading past the end is a FormatError. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  offset: number;

  constructor(bytes: Uint8Array, offset = 0) {
    this.#bytes = bytes;
    this.offset = offset;
  }

  number(length = 1): number {
    let number = 0;
    for (let at = this.skip(length); at < this.offset; at++) number = number * 256 + this.#bytes[at];
    return number;
  }

  signed16(): number {
    return (this.number(2) << 16) >> 16;
  }

  bytes(length: number): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.offset);
  }

  /** Up to a zero byte, which is passed over. */
  untilZero(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.offset);
    return this.bytes((end < 0 ? Infinity : end + 1) - this.offset).subarray(0, -1);
  }

  /** Returns where it was. */
  skip(length: number): number {
    if (this.offset + length > this.#bytes.length) throw new FormatError('cutShort', { offset: this.#bytes.length });
    this.offset += length;
    return this.offset - length;
  }
}
