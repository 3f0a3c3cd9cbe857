/** Puts the wasm module together again. `crates/xtask/src/pack.rs` describes the format. */

import { decompress } from './lzma';

const WORDS = 0;
const TEMPLATES = 1;
const HEADS = 3;
const OFFSETS = 6;
const ADDRESSES = 7;

const NUMBER = 256;
const RUN = 272;
const BEGIN = 288;
const END = 289;
const FRAME = 290;
const OFFSET = 291;
const SIGNED_OFFSET = 292;

class Bytes {
  readonly all: Uint8Array;
  at = 0;

  constructor(all: Uint8Array) {
    this.all = all;
  }

  get more(): boolean {
    return this.at < this.all.length;
  }

  byte(): number {
    return this.all[this.at++] as number;
  }

  number(): number {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = this.byte();
      value |= (byte & 127) << shift;
    }
    return value;
  }

  run(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.all.subarray(this.at - length, this.at);
  }

  put(byte: number): number {
    this.all[this.at++] = byte;
    return byte;
  }

  putAll(bytes: Uint8Array): void {
    this.all.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** A number that is not negative, in LEB128. The signed form keeps its top bit clear. */
  putNumber(value: number, signed: boolean): void {
    for (; value >>> 0 > (signed ? 63 : 127); value >>>= 7) this.put(value | 128);
    this.put(value);
  }
}

/** `pause` lets the host's page have a turn between the stages. */
export async function unpack(packed: Uint8Array, pause: () => Promise<void>): Promise<Uint8Array<ArrayBuffer>> {
  const input = new Bytes(packed);
  const module = new Uint8Array(input.number());
  const streams: Bytes[] = [];
  while (input.more) {
    const [size, contextBits] = [input.number(), input.number()];
    streams.push(new Bytes(decompress(input.run(), size, contextBits)));
    if (size > 20_000) await pause();
  }
  const expander = new Expander(streams, new Bytes(module));
  while (expander.word());
  return module;
}

/** Its methods are small and called often, which is what gets them optimised early in their only run. */
class Expander {
  readonly #streams: Bytes[];
  readonly #output: Bytes;
  readonly #templates: Uint16Array[] = [];
  #begin = 0;
  #frame = 0;
  #offset = 0;
  #address = 0;

  constructor(streams: Bytes[], output: Bytes) {
    this.#streams = streams;
    this.#output = output;
    const list = this.#stream(TEMPLATES);
    while (list.more) this.#templates.push(Uint16Array.from({ length: list.number() }, () => list.number()));
  }

  /** Writes one template, and returns whether another follows. */
  word(): boolean {
    const words = this.#stream(WORDS);
    const template = this.#templates[words.byte()] as Uint16Array;
    for (let index = 0; index < template.length; index++) {
      const item = template[index] as number;
      if (item < NUMBER) this.#output.put(item);
      else if (item < RUN) while (this.#output.put(this.#stream(item - NUMBER).byte()) > 127);
      else if (item === FRAME) this.#output.putNumber(this.#frame, false);
      else if (item === OFFSET || item === SIGNED_OFFSET) this.#putOffset(item === SIGNED_OFFSET);
      else this.#putRare(item);
    }
    return words.more;
  }

  #stream(index: number): Bytes {
    return this.#streams[index] as Bytes;
  }

  #putOffset(signed: boolean): void {
    const offsets = this.#stream(OFFSETS);
    const code = offsets.byte();
    if (code >= 24) this.#offset = code === 255 ? offsets.number() : this.#offset + (code - 139) * 4;
    this.#output.putNumber(code < 24 ? code : this.#offset, signed);
  }

  #putRare(item: number): void {
    const output = this.#output;
    if (item < BEGIN) output.putAll(this.#stream(item - RUN).run());
    else if (item === BEGIN) {
      this.#begin = output.at;
      this.#frame = this.#stream(HEADS).number();
    } else if (item === END) {
      const body = output.all.slice(this.#begin, output.at);
      output.at = this.#begin;
      output.putNumber(body.length, false);
      output.putAll(body);
    } else {
      const change = this.#stream(ADDRESSES).number();
      this.#address += (change >>> 1) ^ -(change & 1);
      output.putNumber(this.#address, true);
    }
  }
}
