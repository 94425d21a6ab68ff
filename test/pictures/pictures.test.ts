import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.ts';
import { chartSvg } from '../../src/pictures/chart.ts';
import { drawPicture } from '../../src/pictures/index.ts';
import { chart, LONG_RUN, tileMap } from './samples.ts';

const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
const textsOf = (svg) => [...svg.matchAll(/>([^<]+)</g)].map(([, text]) => text);
const series = (style, ...points) => ({ style, colour: 'blue', points });

/** The colour at a place, given as fractions of the picture's width and height. */
function colourAt(png, x, y) {
  const href = `data:image/png;base64,${png.toString('base64')}`;
  const { pixels } = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><image width="100" height="100" preserveAspectRatio="none" href="${href}"/></svg>`,
    { font: { loadSystemFonts: false } },
  ).render();
  const at = 4 * (y * 100 * 100 + x * 100);
  return pixels.toString('hex', at, at + 4);
}

describe('a chart', () => {
  test('has bars as tall as their values, on a ground of its own', async () => {
    const png = await drawPicture(chart({ series: [series('bars', [1, 10], [2, 4])] }));
    expect(sizeOf(png)).toEqual([640, 360]);
    const column = (x) => [0.2, 0.8].map((y) => colourAt(png, x, y));
    expect(column(0.3)).toEqual(['55aceeff', '55aceeff']);
    expect(column(0.75)).toEqual(['1e1f22ff', '55aceeff']);
  });

  test('counts whole things along x, and holds 0 and its top along y', () => {
    const svg = chartSvg(chart({ series: [series('line', [1, 5], [3, 6])], top: 8 }));
    expect(textsOf(svg).join(' ')).toBe('0 2 4 6 8 1 2 3');
  });

  test.each([
    ['nothing', chart()],
    ['one point', chart({ series: [series('line', [4, 0])] })],
    ['losses', chart({ series: [series('bars', [1, -0.3], [2, 0.1])] })],
    ['a long run', LONG_RUN],
  ])('of %s has an axis of plain numbers', (_, picture) => {
    const svg = chartSvg(picture);
    expect(svg).not.toMatch(/NaN|Infinity/);
    expect(textsOf(svg).join(' ')).toMatch(/^(-?\d{1,3}(\.\d\d?)?( |$)){3,}$/);
  });
});

describe.each(GAMES)('a map of $id', (game) => {
  test('has square cells, and digits in the shipped font', async () => {
    const numbered = (number) => {
      const map = tileMap(game, [{ x: 1, y: 1, number }]);
      return drawPicture({ ...map, rows: map.rows.slice(0, 2).map((row) => row.slice(0, 4)) });
    };
    const [one, two] = [await numbered(1), await numbered(2)];
    expect(sizeOf(one)).toEqual([640, 320]);
    expect(one.equals(two)).toBe(false);
  });

  test('refuses a layer that the art lacks', async () => {
    const rows = [[{ ground: 'nowhere', unicode: '⬛' }]];
    await expect(drawPicture({ ...tileMap(game), rows })).rejects.toThrow('has no nowhere');
  });
});
