// Writes dist/tiles/: a picture for every tile, named by its content, and an index of them.
import { hash as digest } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_TILES } from '../src/discord/emoji/pictures.ts';
import { GAMES } from '../src/games/registry.ts';
import { drawTile, tilesOf } from './support/drawing.ts';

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
