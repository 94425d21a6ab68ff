import { readFileSync } from 'node:fs';
import { Resvg, type RenderedImage } from '@resvg/resvg-js';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Game } from '../../src/engine/game.ts';
import { tileKey, type Tile } from '../../src/engine/tiles.ts';

export const TWEMOJI = join(
  dirname(createRequire(import.meta.url).resolve('@discordapp/twemoji')),
  'svg',
);

const insideOf = (path: string | URL): string =>
  readFileSync(path, 'utf8').replace(/^<svg[^>]*>|<\/svg>\s*$/g, '');

/** Smaller than the square, so that the ground and the pips stay in sight. */
const twemojiFigure = (emoji: string): string =>
  `<g transform="translate(3.6 1.2) scale(.8)">${insideOf(join(TWEMOJI, `${String(emoji.codePointAt(0)?.toString(16))}.svg`))}</g>`;

/** A game's tiles, one for each picture. */
export const tilesOf = ({ view }: Game): Tile[] => [
  ...new Map(view.tiles.map((tile) => [tileKey(tile), tile])).values(),
];

/** Stacks a tile's layers. A piece that the game's sheet lacks is Twemoji's figure of the tile's Unicode. */
export function drawTile(
  { id }: Game,
  tile: Tile,
  pixels: number,
  background?: string,
): RenderedImage {
  const sheet = insideOf(new URL(`../../art/${id}.svg`, import.meta.url));
  const layers = [tile.ground, tile.piece, tile.badge]
    .flatMap((names) => names?.split(' ') ?? [])
    .map((name) => {
      if (sheet.includes(`id="${name}"`)) return `<use href="#${name}"/>`;
      if (name === tile.piece) return twemojiFigure(tile.unicode);
      throw new Error(`art/${id}.svg has no ${name}`);
    });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><defs>${sheet}</defs>${layers.join('')}</svg>`;
  return new Resvg(svg, {
    background,
    fitTo: { mode: 'width', value: pixels },
    font: { loadSystemFonts: false },
  }).render();
}
