import type { Message } from 'discord.js';
import { update, type Reply } from './reply.ts';

export const DOUBLE_TAP_MS = 800;

interface Tap {
  pressed: string | undefined;
  reply: Reply;
  /** When its reply was ready. */
  at: number;
}

/** A button that made a new message is still there, and its second tap would make another. */
const madeMessage = (reply: Reply): boolean =>
  'message' in reply && (reply.to !== 'update' || reply.followUp !== undefined);

/** Phones often send a press twice. Ordinary moves in a row are never held back. */
export class DoubleTaps {
  /** By message and player: the tap that is being handled, or that was a moment ago. */
  readonly #latest = new Map<string, Promise<Tap>>();
  /** The interactions that have just been answered with a question in a new message. */
  readonly #asked = new Set<string>();

  constructor(private readonly windowMs = DOUBLE_TAP_MS) {}

  /** Whether a tap would have to wait for the one before it, which may be slow. */
  isBusy(key: string): boolean {
    return this.#latest.has(key);
  }

  /** A question in a new message can appear under the finger that opened it. */
  noteReply(interaction: string, { to, holdsTaps }: Reply): void {
    if (to !== 'private' || !holdsTaps || this.windowMs === 0) return;
    this.#asked.add(interaction);
    setTimeout(() => this.#asked.delete(interaction), this.windowMs).unref();
  }

  isNewQuestion({ interactionMetadata }: Message): boolean {
    return interactionMetadata !== null && this.#asked.has(interactionMetadata.id);
  }

  /** `handle` must not reject. With no `pressed`, as for a submitted modal, it is never held back. */
  async reply(
    key: string,
    pressed: string | undefined,
    handle: () => Promise<Reply>,
  ): Promise<Reply> {
    const arrived = performance.now();
    const holdsBack = (first: Tap): boolean =>
      pressed !== undefined &&
      arrived - first.at < this.windowMs &&
      (first.reply.holdsTaps === true || (first.pressed === pressed && madeMessage(first.reply)));

    const earlier = this.#latest.get(key);
    const latest = Promise.resolve(earlier).then(async (first) =>
      first && holdsBack(first) ? first : { pressed, reply: await handle(), at: performance.now() },
    );
    this.#latest.set(key, latest);
    const tap = await latest;

    const forget = (): void => {
      if (this.#latest.get(key) === latest) this.#latest.delete(key);
    };
    if (tap.reply.holdsTaps || madeMessage(tap.reply)) setTimeout(forget, this.windowMs).unref();
    else forget();

    if (tap !== (await earlier)) return tap.reply;
    return tap.reply.to === 'update' ? update(tap.reply.message) : { to: 'nowhere' };
  }
}
