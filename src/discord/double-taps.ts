import type { Message } from 'discord.js';
import { update, type Reply } from './reply.ts';

export const DOUBLE_TAP_MS = 800;

interface Tap {
  pressed: string | undefined;
  reply: Reply;
  /** A tap that arrives before this time is the second of a double tap. */
  until: number;
}

/** A button that made a new message is still there, and its second tap would make another. */
const madeMessage = (reply: Reply): boolean =>
  'message' in reply && (reply.to !== 'update' || reply.followUp !== undefined);

const holdsBack = (first: Tap, pressed: string | undefined, arrived: number): boolean =>
  pressed !== undefined &&
  arrived < first.until &&
  (first.reply.holdsTaps === true || (first.pressed === pressed && madeMessage(first.reply)));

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
  async answer(
    key: string,
    pressed: string | undefined,
    handle: () => Promise<Reply>,
    send: (reply: Reply) => Promise<void>,
  ): Promise<void> {
    const arrived = performance.now();
    const earlier = this.#latest.get(key);
    const latest = Promise.resolve(earlier).then(async (first) => {
      if (first && holdsBack(first, pressed, arrived)) return first;
      const reply = await handle();
      // The window opens when the player sees the reply, and its picture may still have to be drawn.
      return { pressed, reply, until: this.windowMs > 0 ? Infinity : performance.now() };
    });
    this.#latest.set(key, latest);
    const tap = await latest;
    const isSecond = tap === (await earlier);
    const redraw: Reply = tap.reply.to === 'update' ? update(tap.reply.message) : { to: 'nowhere' };

    const forget = (): void => {
      if (this.#latest.get(key) === latest) this.#latest.delete(key);
    };
    if (!tap.reply.holdsTaps && !madeMessage(tap.reply)) forget();
    try {
      await send(isSecond ? redraw : tap.reply);
    } finally {
      if (!isSecond) tap.until = Math.min(tap.until, performance.now() + this.windowMs);
      if (this.#latest.get(key) === latest) setTimeout(forget, this.windowMs).unref();
    }
  }
}
