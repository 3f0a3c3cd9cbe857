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

// The range decoder. It runs once, before the engine has optimised anything, so its state is in typed arrays: as
// properties, 32-bit numbers would be boxed, and objects of new shapes would throw compiled code away.
const RANGE = 0;
const CODE = 1;
const NEXT = 2;
const coder = new Int32Array(3);
const odds = new Uint16Array(LITERALS + (768 << 8));
let input: Uint8Array = new Uint8Array();

/**
 * Reads bits, each in the context of those before it, and returns them behind a leading 1. After a match, the byte that
 * would have continued it is `expected`, and is context too for as long as the bits agree.
 */
function tree(base: number, count: number, expected: number): number {
  let range = coder[RANGE] as number;
  let code = coder[CODE] as number;
  let agrees = expected < 0 ? 0 : 256;
  let node = 1;
  for (let shift = count - 1; shift >= 0; shift--) {
    const guess = (expected >> shift) & 1;
    const context = base + node + (agrees << guess);
    const chance = odds[context] as number;
    const bound = Math.imul(range >>> 11, chance);
    // An unsigned comparison and its consequences, with no branch to mispredict.
    const bit = +((code ^ -0x80000000) >= (bound ^ -0x80000000));
    odds[context] = chance - ((chance - ((bit - 1) & 2017)) >> 5);
    code = (code - (bound & -bit)) | 0;
    range = (bound + ((range - bound - bound) & -bit)) | 0;
    if (range >> 24 === 0) {
      range <<= 8;
      code = (code << 8) | (input[(coder[NEXT] as number)++] as number);
    }
    agrees &= (bit ^ guess) - 1;
    node = node * 2 + bit;
  }
  coder[RANGE] = range;
  coder[CODE] = code;
  return node;
}

/** Bits with even odds. */
function plain(count: number): number {
  let value = 0;
  for (let index = 0; index < count; index++) {
    const half = (coder[RANGE] as number) >>> 1;
    const rest = ((coder[CODE] as number) - half) | 0;
    const shift = half >> 24 === 0 ? 8 : 0;
    coder[RANGE] = half << shift;
    coder[CODE] = ((rest + (half & (rest >> 31))) << shift) | (shift && (input[(coder[NEXT] as number)++] as number));
    value += value + 1 + (rest >> 31);
  }
  return value;
}

const bits = (base: number, count: number): number => tree(base, count, -1) - (1 << count);
const bit = (context: number): number => tree(context - 1, 1, -1) - 2;

/** Lowest bit first. */
function reversed(base: number, count: number): number {
  const path = bits(base, count);
  let value = 0;
  for (let index = 0; index < count; index++) value = value * 2 + ((path >> index) & 1);
  return value;
}

function matchLength(base: number): number {
  if (!bit(base)) return 2 + bits(base + 2, 3);
  return bit(base + 1) ? 18 + bits(base + 18, 8) : 10 + bits(base + 10, 3);
}

/** How far back a match starts. */
function matchDistance(length: number): number {
  const slot = bits(SLOTS + Math.min(length - 2, 3) * 64, 6);
  if (slot < 4) return slot + 1;
  const count = (slot >> 1) - 1;
  const least = (2 | (slot & 1)) << count;
  if (slot < 14) return least + reversed(NEAR_BITS + least - slot, count) + 1;
  return least + plain(count - 4) * 16 + reversed(LOW_BITS, 4) + 1;
}

export function decompress(packed: Uint8Array, size: number, contextBits: number): Uint8Array {
  input = packed;
  odds.fill(1024);
  coder.set([-1, packed.subarray(1, 5).reduce((code, byte) => (code << 8) | byte, 0), 5]);
  const output = new Uint8Array(size);
  /** The distances of the latest four matches. */
  const recent = [1, 1, 1, 1];
  /** What the latest few items were: below 7, the last was a literal. */
  let state = 0;
  let distance = 1;
  for (let at = 0; at < size; ) {
    if (!bit(IS_MATCH + state)) {
      const base = LITERALS + 768 * (at > 0 ? (output[at - 1] as number) >> (8 - contextBits) : 0);
      output[at] = tree(base, 8, state < 7 ? -1 : (output[at - distance] as number));
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length: number;
    let age = 3;
    if (bit(IS_REPEAT + state)) {
      age = bit(IS_OLDER + state) && (bit(IS_THIRD + state) ? 2 + bit(IS_FOURTH + state) : 1);
      length = age > 0 || bit(IS_LONG + state) ? matchLength(REPEAT_LENGTHS) : 1;
      distance = recent[age] as number;
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = matchLength(MATCH_LENGTHS);
      distance = matchDistance(length);
      state = state >= 7 ? 10 : 7;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = distance;
    for (; length > 0; length--, at++) output[at] = output[at - distance] as number;
  }
  return output;
}
