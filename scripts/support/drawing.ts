import { readFileSync } from 'node:fs';
import { Resvg, type RenderedImage } from '@resvg/resvg-js';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Game } from '../../src/engine/game.ts';
import { tileKey, type Tile } from '../../src/engine/tiles.ts';
import { element, svg } from '../../src/pictures/svg.ts';
import { figureId, SIDE, stack } from '../../src/pictures/tile-map.ts';

export const TWEMOJI = join(
  dirname(createRequire(import.meta.url).resolve('@discordapp/twemoji')),
  'svg',
);

const insideOf = (path: string | URL): string =>
  readFileSync(path, 'utf8').replace(/^<svg[^>]*>|<\/svg>\s*$/g, '');

/** Smaller than the square, so that the ground and the pips stay in sight. */
const twemojiFigure = (emoji: string): string =>
  element(
    'g',
    { id: figureId(emoji), transform: 'translate(3.6 1.2) scale(.8)' },
    insideOf(join(TWEMOJI, `${String(emoji.codePointAt(0)?.toString(16))}.svg`)),
  );

/** A game's tiles, one for each picture. */
export const tilesOf = ({ view }: Game): Tile[] => [
  ...new Map(view.tiles.map((tile) => [tileKey(tile), tile])).values(),
];

/** The layers that these tiles need: the game's art, and Twemoji's figure for each piece that it lacks. */
export function sheetOf({ id }: Game, tiles: readonly Tile[]): string {
  const art = insideOf(new URL(`../../art/${id}.svg`, import.meta.url));
  const borrowed = tiles
    .filter(({ piece }) => piece && !piece.includes(' ') && !art.includes(`id="${piece}"`))
    .map(({ unicode }) => unicode);
  return element('defs', {}, art, ...[...new Set(borrowed)].map(twemojiFigure));
}

export function drawTile(
  game: Game,
  tile: Tile,
  pixels: number,
  background?: string,
): RenderedImage {
  const sheet = sheetOf(game, [tile]);
  return new Resvg(svg(SIDE, SIDE, sheet, stack(sheet, tile)), {
    background,
    fitTo: { mode: 'width', value: pixels },
    font: { loadSystemFonts: false },
  }).render();
}
