/** The part of gifenc that we use. It ships no types. */

declare module 'gifenc' {
  export type Colours = number[][];

  export interface FrameOptions {
    palette: Colours;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, most: number): Colours;
  export function nearestColorIndex(colours: Colours, colour: number[]): number;
}
