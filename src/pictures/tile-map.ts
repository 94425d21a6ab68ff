import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TileMap } from '../engine/pictures.ts';
import type { Tile } from '../engine/tiles.ts';
import { ASSETS, digits, element, svg } from './svg.ts';

/** The side of a tile, in the art's units. */
export const SIDE = 36;
const BADGE = { radius: 7.5, size: 11 };

/** The id under which a sheet holds Twemoji's figure of an emoji. */
export const figureId = (emoji: string): string =>
  `twemoji-${String(emoji.codePointAt(0)?.toString(16))}`;

/** Stacks a tile's layers. A piece that the game did not draw is Twemoji's figure of its Unicode. */
export function stack(sheet: string, tile: Tile): string {
  const holds = (id: string): boolean => sheet.includes(`id="${id}"`);
  return [tile.ground, tile.piece, tile.badge]
    .flatMap((names) => names?.split(' ') ?? [])
    .map((name) => {
      const id = name === tile.piece && !holds(name) ? figureId(tile.unicode) : name;
      if (!holds(id)) throw new Error(`The game's art has no ${name}`);
      return element('use', { href: `#${id}` });
    })
    .join('');
}

/** In the cell's top left corner, which leaves the figure and its health in sight. */
function badge({ x, y, number }: TileMap['numbers'][number]): string {
  const [cx, cy] = [x * SIDE + BADGE.radius, y * SIDE + BADGE.radius];
  const size = number < 10 ? BADGE.size : BADGE.size * 0.8;
  return (
    element('circle', { cx, cy, r: BADGE.radius - 0.5, fill: '#111', stroke: '#fff' }) +
    digits(number, { x: cx, y: cy, size, fill: '#fff' })
  );
}

export async function tileMapSvg({ game, rows, numbers }: TileMap): Promise<string> {
  const sheet = await readFile(join(ASSETS, `${game}.svg`), 'utf8');
  // A nested svg clips its tile, whose strokes may run past the square.
  const cells = rows.flatMap((row, y) =>
    row.map((tile, x) =>
      element('svg', { x: x * SIDE, y: y * SIDE, width: SIDE, height: SIDE }, stack(sheet, tile)),
    ),
  );
  const columns = Math.max(...rows.map(({ length }) => length));
  return svg(columns * SIDE, rows.length * SIDE, sheet, ...cells, ...numbers.map(badge));
}
