import { EventEmitter } from 'node:events';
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
  return { layered: true, tile: (tile) => markup.get(tileKey(tile)) ?? tile.unicode };
}

/** What each game can be drawn with at this moment. */
export class Tilesets extends EventEmitter<{ distrusted: [] }> {
  readonly #byGame = new Map<string, Tileset>();
  readonly #unicode = new Map<string, string>();

  readonly of = (game: string): Tileset => this.#byGame.get(game) ?? UNICODE;

  /** What stands for the emoji of this name where tiles are not used. */
  unicodeOf(name: string): string {
    return this.#unicode.get(name) ?? '❔';
  }

  /** `ids` are those of the application's emoji, by name. */
  update(game: string, pictures: readonly Picture[], ids: ReadonlyMap<string, string>): void {
    for (const { name, unicode } of pictures) this.#unicode.set(name, unicode);
    this.#byGame.set(game, emojiTileset(pictures, ids) ?? UNICODE);
  }

  /**
   * For when Discord has refused a message with tiles, as it does once one of them is deleted.
   * Boards are Unicode until the uploader has checked the tiles, and uploaded any that are gone.
   */
  distrust(): void {
    this.#byGame.clear();
    this.emit('distrusted');
  }
}
