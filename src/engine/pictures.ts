import type { Tile } from './tiles.ts';

// Pictures as plain data, which `src/pictures/` draws. They hold digits and no words: words belong
// in the message, where they are translated and a screen reader finds them.

/** Each shape has one colour and an emoji twin, so that a message can give the legend in words. */
export const CHART_MARKS = { down: '🔻', circle: '🟢', diamond: '🔷', square: '🟨' } as const;

export interface Series {
  style: 'line' | 'dashed' | 'steps' | 'bars';
  colour: 'blue' | 'red' | 'green' | 'yellow' | 'grey';
  points: [x: number, y: number][];
}

export interface Chart {
  kind: 'chart';
  /** Drawn in this order. The x axis counts whole things, and the y axis always holds 0. */
  series: Series[];
  marks?: { x: number; y: number; shape: keyof typeof CHART_MARKS }[];
  /** Upright lines, each perhaps with a number at its top. */
  dividers?: { x: number; number?: number }[];
  /** The y axis reaches at least this far. */
  top?: number;
}

/** A board at a large size, from the same art as its emoji. */
export interface TileMap {
  kind: 'tiles';
  /** The id of the game whose tiles these are. */
  game: string;
  rows: readonly (readonly Tile[])[];
  /** Written on the cell in that column and row. */
  numbers: { x: number; y: number; number: number }[];
}

/** `description` is its alt text, of at most 1024 characters. */
export type Picture = (Chart | TileMap) & { description: string };
