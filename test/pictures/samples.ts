import { tilesOf } from '../../scripts/support/drawing.ts';
import { chunks, range } from '../../src/engine/lists.ts';

export const chart = (parts) => ({ kind: 'chart', description: 'A chart', series: [], ...parts });

/** As crowded as a long run of Bargain. */
export const LONG_RUN = chart({
  series: [
    { style: 'dashed', colour: 'grey', points: range(600).map((x) => [x, 28 + (x >> 7) * 3]) },
    { style: 'steps', colour: 'red', points: range(600).map((x) => [x, 28 - ((x >> 2) % 23)]) },
  ],
  marks: ['down', 'circle', 'diamond', 'square'].map((shape, i) => ({ x: 92 * i, y: 28, shape })),
  dividers: [0, 90, 96, 260, 400, 520].map((x, i) => ({ x, number: i + 1 })),
});

/** Nine by nine of a game's tiles. */
export function tileMap(game, numbers = []) {
  const tiles = tilesOf(game);
  const cells = range(81).map((i) => tiles[(i * 7) % tiles.length]);
  return { kind: 'tiles', description: 'A map', game: game.id, rows: chunks(cells, 9), numbers };
}
