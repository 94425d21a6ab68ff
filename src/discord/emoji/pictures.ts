import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tileKey, type Tile } from '../../engine/tiles.ts';
import { emojiName } from './names.ts';

/** Where the build puts the tiles, whether this file runs from src/ or from dist/. */
export const BUILT_TILES = join(import.meta.dirname, '../../../dist/tiles');

export interface Picture {
  /** Its tile's `tileKey`. */
  key: string;
  /** Its emoji's name. */
  name: string;
  unicode: string;
  path: string;
}

/** As scripts/tiles.ts writes it. */
type Index = { game: string; tiles: (Tile & { hash: string })[] }[];

/** Each game's pictures, by its id. */
export async function readPictures(folder: string): Promise<Map<string, Picture[]>> {
  const index = JSON.parse(await readFile(join(folder, 'index.json'), 'utf8')) as Index;
  return new Map(
    index.map(({ game, tiles }) => [
      game,
      tiles.map((tile) => ({
        key: tileKey(tile),
        name: emojiName(tile.hash),
        unicode: tile.unicode,
        path: join(folder, `${tile.hash}.png`),
      })),
    ]),
  );
}
