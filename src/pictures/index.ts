import { Piscina } from 'piscina';
import type { Picture } from '../engine/pictures.ts';

// resvg encodes a PNG on the thread that asks for it, and that is most of a chart's cost.
const thread = new Piscina<Picture, Uint8Array>({
  // The built file even when this one runs from source, since a worker has no TypeScript loader.
  filename: new URL('../../dist/pictures/draw.js', import.meta.url).href,
  execArgv: [],
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
  // An image's pixels are freed only by a garbage collection, which a small heap brings sooner.
  resourceLimits: { maxYoungGenerationSizeMb: 2 },
});

/** A PNG. It is drawn on another thread, so presses are answered meanwhile. */
export const drawPicture = async (picture: Picture): Promise<Buffer> =>
  Buffer.from(await thread.run(picture));
