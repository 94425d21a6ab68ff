import { describe, expect, test } from 'vitest';
import { drawTile, tilesOf } from '../../scripts/support/drawing.ts';
import { chunks, range, sum } from '../../src/engine/lists.ts';
import { tileKey } from '../../src/engine/tiles.ts';
import { GAMES } from '../../src/games/registry.ts';

const PIXELS = 22;
const THEMES = { dark: '#2b2d31', light: '#f2f3f5' };
/** Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB; and brightness alone. */
// prettier-ignore
const VISIONS = {
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
  monochromacy: [[0.213, 0.715, 0.072]],
};
/** A stroke of a letter at this size, and a difference that is plain to see. */
const LEAST = { pixels: 4, contrast: 0.18 };

const seenWith = (matrix, rgba) =>
  Float32Array.from(
    chunks([...rgba], 4).flatMap((pixel) =>
      matrix.map(
        (row) =>
          Math.max(0, sum(row.map((weight, i) => weight * (pixel[i] / 255) ** 2.2))) ** (1 / 2.2),
      ),
    ),
  );

function differ(a, b) {
  const channels = a.length / PIXELS ** 2;
  let count = 0;
  for (let i = 0; i < a.length && count < LEAST.pixels; i++) {
    if (Math.abs(a[i] - b[i]) < LEAST.contrast) continue;
    count++;
    i += channels - 1 - (i % channels);
  }
  return count >= LEAST.pixels;
}

test('there are at most the 2,000 tiles that Discord allows an application', () => {
  expect(GAMES.flatMap(tilesOf).length).toBeLessThanOrEqual(2000);
});

describe.each(GAMES)('$id', (game) => {
  // A floor has one kind of wall, so its colour means nothing.
  const tiles = tilesOf(game).filter(
    (tile) => (tile.ground ?? tile.piece) && !/^wall-(?!pride)/.test(tile.ground),
  );

  test.each(Object.entries(THEMES))(
    'on the %s theme, at 22 px, no two tiles look alike to anyone',
    (_, background) => {
      const drawn = tiles.map((tile) => drawTile(game, tile, PIXELS, background).pixels);
      for (const [vision, matrix] of Object.entries(VISIONS)) {
        const seen = drawn.map((rgba) => seenWith(matrix, rgba));
        const alike = seen.flatMap((a, i) =>
          range(i)
            .filter((j) => !differ(a, seen[j]))
            .map((j) => `${tileKey(tiles[i])} and ${tileKey(tiles[j])}`),
        );
        expect(alike, vision).toEqual([]);
      }
    },
  );
});
