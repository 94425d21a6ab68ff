import { memoize } from '../../engine/memoize.ts';
import { tileKey, UNICODE, type Tileset } from '../../engine/tiles.ts';
import type { Picture } from './pictures.ts';

/** Undefined unless every picture has an emoji, so that no board mixes tiles with Unicode. */
function emojiTileset(
  pictures: readonly Picture[],
  ids: ReadonlyMap<string, string>,
): Tileset | undefined {
  const markup = new Map<string, string>();
  for (const { key, name } of pictures) {
    const id = ids.get(name);
    if (id === undefined) return undefined;
    markup.set(key, `<:${name}:${id}>`);
  }
  // Layer by layer, which is quicker than spelling a key for every cell of every board.
  const find = memoize((ground?: string) =>
    memoize((piece?: string) =>
      memoize((badge?: string) => markup.get(tileKey({ ground, piece, badge }))),
    ),
  );
  return {
    layered: true,
    tile: (tile) => find(tile.ground)(tile.piece)(tile.badge) ?? tile.unicode,
  };
}

/** What each game can be drawn with at this moment. */
export class Tilesets {
  readonly #byGame = new Map<string, Tileset>();

  readonly of = (game: string): Tileset => this.#byGame.get(game) ?? UNICODE;

  /** `ids` are those of the application's emoji, by name. */
  update(game: string, pictures: readonly Picture[], ids: ReadonlyMap<string, string>): void {
    this.#byGame.set(game, emojiTileset(pictures, ids) ?? UNICODE);
  }
}
