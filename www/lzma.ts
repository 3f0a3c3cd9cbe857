/** A decoder for raw LZMA without position bits, which is how `crates/xtask/src/pack.rs` writes it. */

// Where each group of adaptive probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_THIRD = 36;
const IS_FOURTH = 48;
const IS_LONG = 60;
const SLOTS = 72;
const NEAR_BITS = 328;
const LOW_BITS = 456;
const MATCH_LENGTHS = 472;
const REPEAT_LENGTHS = 746;
const LITERALS = 1020;

class RangeDecoder {
  readonly #input: Uint8Array;
  readonly #odds: Uint16Array;
  #at = 5;
  // Both are unsigned, and kept as signed so that they stay small integers to the engine.
  #range = -1;
  #code: number;

  constructor(input: Uint8Array, contexts: number) {
    this.#input = input;
    this.#odds = new Uint16Array(contexts).fill(1024);
    this.#code = input.subarray(1, 5).reduce((code, byte) => (code << 8) | byte, 0);
  }

  bit(context: number): number {
    const odds = this.#odds[context] as number;
    const bound = Math.imul(this.#range >>> 11, odds);
    const bit = this.#code >>> 0 < bound >>> 0 ? 0 : 1;
    this.#odds[context] = bit ? odds - (odds >> 5) : odds + ((2048 - odds) >> 5);
    this.#narrow(bit ? (this.#range - bound) | 0 : bound, bit ? bound : 0);
    return bit;
  }

  /** Bits with even odds. */
  plain(count: number): number {
    let value = 0;
    for (let index = 0; index < count; index++) {
      const half = this.#range >>> 1;
      const bit = this.#code >>> 0 < half ? 0 : 1;
      this.#narrow(half, bit ? half : 0);
      value = value * 2 + bit;
    }
    return value;
  }

  /** Highest bit first, each in the context of those before it. */
  tree(base: number, count: number): number {
    let node = 1;
    for (let index = 0; index < count; index++) node = node * 2 + this.bit(base + node);
    return node - (1 << count);
  }

  /** The same, lowest bit first. */
  reversed(base: number, count: number): number {
    const path = this.tree(base, count);
    let value = 0;
    for (let index = 0; index < count; index++) value = value * 2 + ((path >> index) & 1);
    return value;
  }

  length(base: number): number {
    if (!this.bit(base)) return 2 + this.tree(base + 2, 3);
    return this.bit(base + 1) ? 18 + this.tree(base + 18, 8) : 10 + this.tree(base + 10, 3);
  }

  /** How far back a match starts. */
  distance(length: number): number {
    const slot = this.tree(SLOTS + Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << count;
    if (slot < 14) return least + this.reversed(NEAR_BITS + least - slot, count) + 1;
    return least + this.plain(count - 4) * 16 + this.reversed(LOW_BITS, 4) + 1;
  }

  /** After a match, the byte that would have continued it is context for as long as the bits agree. */
  literal(base: number, expected: number, agrees: boolean): number {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const guess = (expected >> shift) & 1;
      const bit = this.bit(base + node + (agrees ? (1 + guess) << 8 : 0));
      agrees &&= bit === guess;
      node = node * 2 + bit;
    }
    return node & 255;
  }

  #narrow(range: number, skipped: number): void {
    const short = range >>> 24 === 0;
    const code = (this.#code - skipped) | 0;
    this.#range = short ? range << 8 : range;
    this.#code = short ? (code << 8) | (this.#input[this.#at++] as number) : code;
  }
}

export function decompress(input: Uint8Array, size: number, contextBits: number): Uint8Array {
  const decoder = new RangeDecoder(input, LITERALS + (768 << contextBits));
  const output = new Uint8Array(size);
  /** The distances of the latest four matches. */
  const recent = [1, 1, 1, 1];
  /** What the latest few items were: below 7, the last was a literal. */
  let state = 0;
  let distance = 1;
  for (let at = 0; at < size; ) {
    if (!decoder.bit(IS_MATCH + state)) {
      const base = LITERALS + 768 * (at > 0 ? (output[at - 1] as number) >> (8 - contextBits) : 0);
      output[at] = decoder.literal(base, state < 7 ? 0 : (output[at - distance] as number), state >= 7);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length: number;
    let age = 3;
    if (decoder.bit(IS_REPEAT + state)) {
      age = decoder.bit(IS_OLDER + state) && (decoder.bit(IS_THIRD + state) ? 2 + decoder.bit(IS_FOURTH + state) : 1);
      length = age > 0 || decoder.bit(IS_LONG + state) ? decoder.length(REPEAT_LENGTHS) : 1;
      distance = recent[age] as number;
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = decoder.length(MATCH_LENGTHS);
      distance = decoder.distance(length);
      state = state >= 7 ? 10 : 7;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = distance;
    for (; length > 0; length--, at++) output[at] = output[at - distance] as number;
  }
  return output;
}
