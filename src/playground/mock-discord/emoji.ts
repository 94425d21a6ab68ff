import { z } from 'zod';
import { BOT, snowflake } from './ids.ts';
import { accepted, InvalidBody, ApiError } from './api-error.ts';

const MAX_EMOJI = 2000;
const MAX_BYTES = 256 * 1024;
const DATA_URI = /^data:(image\/(?:png|jpeg|gif|webp|avif));base64,([\w+/]+=*)$/;

const emojiBody = z.object({
  name: z.string().regex(/^\w{2,32}$/, 'A name is 2 to 32 letters, digits or _'),
  image: z.string().regex(DATA_URI, 'Invalid image data'),
});

export interface AppEmoji {
  id: string;
  name: string;
  type: string;
  bytes: Buffer;
}

export const emojiJson = ({ id, name }: AppEmoji): object => ({
  id,
  name,
  user: BOT,
  roles: [],
  require_colons: true,
  managed: false,
  animated: false,
  available: true,
});

/** The application's own emoji. */
export class Emojis {
  readonly #byId = new Map<string, AppEmoji>();
  /** The ids of those that the owner deleted, which the bot cannot know. */
  readonly lost = new Set<string>();

  list(): AppEmoji[] {
    return [...this.#byId.values()];
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  get(id: string): AppEmoji {
    const emoji = this.#byId.get(id);
    if (!emoji) throw new ApiError(404, 10014, 'Unknown Emoji', true);
    return emoji;
  }

  named(name: string): AppEmoji | undefined {
    return this.list().find((it) => it.name === name);
  }

  upload(body: unknown): AppEmoji {
    const { name, image } = accepted(emojiBody, body);
    const [, type, base64 = ''] = DATA_URI.exec(image) ?? [];
    const bytes = Buffer.from(base64, 'base64');
    if (bytes.length > MAX_BYTES)
      throw new InvalidBody([{ path: 'image', message: 'File cannot be larger than 256 KiB' }]);
    if (this.named(name))
      throw new InvalidBody([
        { path: 'name', message: 'The application has an emoji of this name' },
      ]);
    if (this.#byId.size >= MAX_EMOJI) {
      throw new ApiError(400, 30008, `Maximum number of emojis reached (${MAX_EMOJI})`, true);
    }
    return this.add(name, bytes, type);
  }

  /** As the app's owner would in the developer portal. */
  add(name: string, bytes = Buffer.alloc(0), type = 'image/png'): AppEmoji {
    const emoji = { id: snowflake(), name, type, bytes };
    this.#byId.set(emoji.id, emoji);
    return emoji;
  }

  /** As the app's owner would in the developer portal. */
  delete(id: string): void {
    this.deleteAsBot(id);
    this.lost.add(id);
  }

  deleteAsBot(id: string): void {
    this.#byId.delete(this.get(id).id);
  }
}
