/** A looping GIF. Each frame holds only the pixels that differ from the one before, in a palette of its own. */

import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';

/** How many pixels are handled between two pauses, and how many a palette is chosen from. */
const BAND = 1 << 17;
const SAMPLE = 1 << 15;
/** The GIF disposal method that leaves a frame under the next. */
const KEEP = 1;

export class Gif {
  #encoder = GIFEncoder();
  #before: Uint32Array | undefined;

  /** Adds a frame, pausing now and then. */
  *add(context: CanvasRenderingContext2D, delay: number): Generator<void> {
    const { width, height } = context.canvas;
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const before = this.#before;
    this.#before = pixels;
    const changed = new Uint32Array(pixels.length);
    let count = 0;
    for (let start = 0; start < pixels.length; start += BAND) {
      yield;
      count = listChanges(pixels, before, start, changed, count);
    }

    const sample = new Uint32Array(Math.max(1, Math.min(count, SAMPLE)));
    // An irrational stride keeps the sample from falling in step with the board's squares.
    for (let index = 0; index < sample.length; index++) {
      const pick = count > SAMPLE ? Math.floor(((index * Math.SQRT2) % 1) * count) : index;
      sample[index] = pixels[changed[pick] ?? 0] ?? 0;
    }
    const colours = quantize(new Uint8Array(sample.buffer), 255);

    const clear = colours.length;
    const indices = new Uint8Array(pixels.length).fill(clear);
    const known = new Map<number, number>();
    for (let start = 0; start < count; start += BAND) {
      yield;
      matchColours(pixels, changed.subarray(start, Math.min(count, start + BAND)), colours, known, indices);
    }
    yield;
    const options = { delay, transparent: before !== undefined, transparentIndex: clear, dispose: KEEP };
    this.#encoder.writeFrame(indices, width, height, { ...options, palette: [...colours, [0, 0, 0]] });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}

/** Appends the places in one band where the pixels differ, and returns the new length of the list. */
function listChanges(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  start: number,
  changed: Uint32Array,
  length: number,
): number {
  let count = length;
  const end = Math.min(pixels.length, start + BAND);
  for (let place = start; place < end; place++) if (pixels[place] !== before?.[place]) changed[count++] = place;
  return count;
}

function matchColours(
  pixels: Uint32Array,
  places: Uint32Array,
  colours: number[][],
  known: Map<number, number>,
  indices: Uint8Array,
): void {
  for (const place of places) {
    const pixel = (pixels[place] ?? 0) & 0xffffff;
    let index = known.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(colours, [pixel & 255, (pixel >> 8) & 255, pixel >> 16]);
      known.set(pixel, index);
    }
    indices[place] = index;
  }
}
