import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  RateLimitError,
  REST,
  Routes,
  type APIApplicationEmoji,
  type Client,
  type RESTGetAPIApplicationEmojisResult,
} from 'discord.js';
import type { Logger } from 'pino';
import { isTileName } from './names.ts';
import type { Picture } from './pictures.ts';

/** A shorter wait is part of any upload, and not worth a warning. */
const LONG_WAIT_MS = 10_000;

/** The application's emoji on Discord, asked for one request at a time. */
export class EmojiApi {
  readonly #rest: REST;

  constructor(
    private readonly client: Client<true>,
    private readonly log: Logger,
    private readonly pauseMs: number,
    private readonly signal: AbortSignal,
  ) {
    // Not the client's own, so that no answer to a press ever queues behind an upload.
    this.#rest = new REST({
      api: client.rest.options.api,
      // `pauseMs` sets the pace.
      globalRequestsPerSecond: Infinity,
      // discord.js would wait by itself, but its wait cannot be ended when the bot stops.
      rejectOnRateLimit: () => true,
    }).setToken(client.token);
  }

  /** Ids by name, of only the emoji that this bot uploaded as tiles. */
  async list(): Promise<Map<string, string>> {
    const { items } = (await this.#send((signal) =>
      this.#rest.get(Routes.applicationEmojis(this.client.application.id), { signal }),
    )) as RESTGetAPIApplicationEmojisResult;
    const own = items.filter(
      ({ name, user }) => user.id === this.client.user.id && isTileName(name),
    );
    return new Map(own.map(({ name, id }) => [name, id]));
  }

  /** Gives the emoji's id. */
  async upload({ name, path }: Picture): Promise<string> {
    const body = { name, image: `data:image/png;base64,${await readFile(path, 'base64')}` };
    const { id } = (await this.#send((signal) =>
      this.#rest.post(Routes.applicationEmojis(this.client.application.id), { body, signal }),
    )) as APIApplicationEmoji;
    return id;
  }

  async delete(id: string): Promise<void> {
    await this.#send((signal) =>
      this.#rest.delete(Routes.applicationEmoji(this.client.application.id, id), { signal }),
    );
  }

  async #send(request: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    let waitMs = this.pauseMs;
    for (;;) {
      await sleep(waitMs, undefined, { signal: this.signal });
      try {
        // A signal of its own, because discord.js never takes its listener off one.
        return await request(AbortSignal.any([this.signal]));
      } catch (error) {
        if (!(error instanceof RateLimitError)) throw error;
        waitMs = Math.max(error.retryAfter, error.timeToReset, this.pauseMs);
        this.log[waitMs < LONG_WAIT_MS ? 'debug' : 'warn'](
          { waitMs, until: new Date(Date.now() + waitMs) },
          "Tiles wait for Discord's rate limit on emoji. Until then, boards that lack tiles are Unicode",
        );
      }
    }
  }
}
