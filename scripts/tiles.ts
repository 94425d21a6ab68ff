// Writes dist/tiles/: a picture for every tile, named by its content, and an index of them.
// Writes dist/assets/: the art and the font from which larger pictures are drawn.
import { hash as digest } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILT_TILES } from '../src/discord/emoji/pictures.ts';
import { GAMES } from '../src/games/registry.ts';
import { ASSETS, FONT } from '../src/pictures/svg.ts';
import { drawTile, sheetOf, tilesOf } from './support/drawing.ts';

/** The size that Discord keeps an emoji at. */
const PIXELS = 128;
const CREDIT = `Bargain's enemies are Twemoji (https://github.com/discord/twemoji), scaled and set on our own grounds.
Copyright Twitter, Inc. and other contributors. Licensed under CC BY 4.0:
https://creativecommons.org/licenses/by/4.0/
`;

const files = new Map<string, Buffer | string>([['CREDIT.txt', CREDIT]]);
const index = GAMES.map((game) => ({
  game: game.id,
  tiles: tilesOf(game).map((tile) => {
    const png = drawTile(game, tile, PIXELS).asPng();
    const hash = digest('sha256', png).slice(0, 16);
    files.set(`${hash}.png`, png);
    return { ...tile, hash };
  }),
}));
files.set('index.json', JSON.stringify(index));

mkdirSync(BUILT_TILES, { recursive: true });
for (const [name, contents] of files) writeFileSync(join(BUILT_TILES, name), contents);
for (const name of readdirSync(BUILT_TILES)) if (!files.has(name)) rmSync(join(BUILT_TILES, name));

const fonts = fileURLToPath(new URL('.', import.meta.resolve('dejavu-fonts-ttf/package.json')));
mkdirSync(ASSETS, { recursive: true });
copyFileSync(join(fonts, 'ttf', FONT), join(ASSETS, FONT));
copyFileSync(join(fonts, 'LICENSE'), join(ASSETS, 'FONT-LICENSE.txt'));
writeFileSync(join(ASSETS, 'CREDIT.txt'), CREDIT);
for (const game of GAMES) {
  writeFileSync(join(ASSETS, `${game.id}.svg`), sheetOf(game, tilesOf(game)));
}
