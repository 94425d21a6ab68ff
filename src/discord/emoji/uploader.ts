import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes, type Client } from 'discord.js';
import type { Logger } from 'pino';
import { hasCode } from '../api-errors.ts';
import { EmojiApi } from './emoji-api.ts';
import { BUILT_TILES, readPictures, type Picture } from './pictures.ts';
import type { Tilesets } from './tilesets.ts';

export interface UploadOptions {
  folder?: string;
  /** Before each request. Discord documents no rate for these routes. */
  pauseMs?: number;
  /** From one check of the tiles to the next. Discord sends no event when one is deleted. */
  roundMs?: number;
}

const PAUSE_MS = 250;
const ROUND_MS = 10 * 60_000;
const UPLOADS_A_LOG_LINE = 25;

/** Keeps the application's emoji in line with the built tiles, in the background. */
export class TileUploader {
  /** Resolves when every tile has been uploaded or tried once. It never rejects. */
  readonly firstRound: Promise<void>;
  readonly #stopping = new AbortController();
  readonly #api: EmojiApi;
  /** The tiles on Discord: ids by name. */
  #ids = new Map<string, string>();
  /** Another release's tiles, as found at the start. Any that appear later belong to a newer bot. */
  #outdated: { names: string[]; deleteAt: number } | undefined;
  /** Aborted to end the wait for the next round. */
  #waiting = new AbortController();

  constructor(
    client: Client<true>,
    private readonly tilesets: Tilesets,
    private readonly log: Logger,
    { folder = BUILT_TILES, pauseMs = PAUSE_MS, roundMs = ROUND_MS }: UploadOptions,
  ) {
    this.#api = new EmojiApi(client, log, pauseMs, this.#stopping.signal);
    tilesets.on('distrusted', () => this.#waiting.abort());
    const round = (): Promise<void> =>
      this.#round(folder, roundMs).catch((err: unknown) => this.#warn(err));
    this.firstRound = round();
    void this.firstRound.then(async () => {
      while (!this.#stopping.signal.aborted) {
        await sleep(roundMs, undefined, { signal: this.#waiting.signal }).catch(() => undefined);
        this.#waiting = new AbortController();
        await round();
      }
    });
  }

  stop(): void {
    this.#stopping.abort();
    this.#waiting.abort();
  }

  async #round(folder: string, roundMs: number): Promise<void> {
    const games = await readPictures(folder);
    const wanted = new Set([...games.values()].flat().map(({ name }) => name));
    this.#ids = await this.#api.list();
    for (const [game, pictures] of games) this.tilesets.update(game, pictures, this.#ids);

    await this.#deleteOutdated();
    this.#outdated ??= {
      names: [...this.#ids.keys()].filter((name) => !wanted.has(name)),
      // Not at once: a bot that this one replaces may still be drawing them.
      deleteAt: performance.now() + roundMs,
    };

    for (const [game, pictures] of games) {
      await this.#uploadMissing(game, pictures).catch((err: unknown) => this.#warn(err, game));
    }
  }

  async #uploadMissing(game: string, pictures: readonly Picture[]): Promise<void> {
    const isMissing = ({ name }: Picture): boolean => !this.#ids.has(name);
    let uploaded = 0;
    for (const picture of pictures) {
      if (!isMissing(picture)) continue;
      if (uploaded++ % UPLOADS_A_LOG_LINE === 0) {
        const left = pictures.filter(isMissing).length;
        this.log.info({ game, left, tiles: pictures.length }, 'Uploading tiles');
      }
      await this.#upload(picture);
    }
    if (uploaded === 0) return;
    this.tilesets.update(game, pictures, this.#ids);
    this.log.info({ game, uploaded, tiles: pictures.length }, 'Tiles ready');
  }

  async #upload(picture: Picture): Promise<void> {
    try {
      this.#ids.set(picture.name, await this.#api.upload(picture));
    } catch (error) {
      // Another process may have taken the name first, or only the answer was lost.
      this.#ids = await this.#api.list();
      if (!this.#ids.has(picture.name)) throw error;
    }
  }

  async #deleteOutdated(): Promise<void> {
    if (!this.#outdated?.names.length || performance.now() < this.#outdated.deleteAt) return;
    const ids = this.#outdated.names.flatMap((name) => this.#ids.get(name) ?? []);
    for (const id of ids) {
      await this.#api.delete(id).catch((error: unknown) => {
        if (!hasCode(error, RESTJSONErrorCodes.UnknownEmoji)) throw error;
      });
    }
    this.#outdated.names = [];
    this.log.info({ deleted: ids.length }, 'Deleted outdated tiles');
  }

  #warn(err: unknown, game?: string): void {
    if (this.#stopping.signal.aborted) return;
    this.log.warn(
      { err, game },
      hasCode(err, RESTJSONErrorCodes.MaximumNumberOfEmojisReached)
        ? 'The application has no room for more emoji. Delete some in the developer portal; until then, boards that lack tiles are Unicode'
        : 'Could not update the tiles, and will try again. Boards that lack tiles are Unicode',
    );
  }
}
