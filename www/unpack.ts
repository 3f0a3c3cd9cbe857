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
const SIGNED_OFFSET = 292;
const ADDRESS = 293;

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

  /** A number that is not negative, in LEB128. The signed form keeps its top bit clear. */
  putNumber(value: number, signed = false): void {
    for (; value >>> 0 > (signed ? 63 : 127); value >>>= 7) this.put(value | 128);
    this.put(value);
  }
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const input = new Bytes(packed);
  const module = new Uint8Array(input.number());
  const streams: Bytes[] = [];
  while (input.more) {
    const [size, contextBits] = [input.number(), input.number()];
    streams.push(new Bytes(decompress(input.run(), size, contextBits)));
  }
  expand((index) => streams[index] as Bytes, new Bytes(module));
  return module;
}

function expand(stream: (index: number) => Bytes, output: Bytes): void {
  const templates: number[][] = [];
  const [words, list] = [stream(WORDS), stream(TEMPLATES)];
  while (list.more) templates.push(Array.from({ length: list.number() }, () => list.number()));
  let [begin, frame, offset, address] = [0, 0, 0, 0];
  while (words.more) {
    for (const item of templates[words.byte()] as number[]) {
      if (item < NUMBER) output.put(item);
      else if (item < RUN) while (output.put(stream(item - NUMBER).byte()) > 127);
      else if (item < BEGIN) {
        const run = stream(item - RUN).run();
        output.all.set(run, output.at);
        output.at += run.length;
      } else if (item === BEGIN) [begin, frame] = [output.at, stream(HEADS).number()];
      else if (item === END) {
        const body = output.all.slice(begin, output.at);
        output.at = begin;
        output.putNumber(body.length);
        output.all.set(body, output.at);
        output.at += body.length;
      } else if (item === FRAME) output.putNumber(frame);
      else if (item === ADDRESS) {
        const change = stream(ADDRESSES).number();
        address += (change >>> 1) ^ -(change & 1);
        output.putNumber(address, true);
      } else {
        const code = stream(OFFSETS).byte();
        if (code >= 24) offset = code === 255 ? stream(OFFSETS).number() : offset + (code - 139) * 4;
        output.putNumber(code < 24 ? code : offset, item === SIGNED_OFFSET);
      }
    }
  }
}
