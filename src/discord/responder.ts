import {
  MessageFlags,
  RESTJSONErrorCodes,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import { hasCode } from './api-errors.ts';
import { isSlowToSend, payloadOf } from './payload.ts';
import type { Message } from './render.ts';
import type { Place, Reply } from './reply.ts';

export type Repliable =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

type OnMessage = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

/** Work that ends sooner is answered in one call; the rest of the 3 s is left for the network. */
const DEFER_AFTER_MS = 1200;

const flagsFor = (place: Place): MessageFlags.Ephemeral | undefined =>
  place === 'private' ? MessageFlags.Ephemeral : undefined;

/** Answers one interaction exactly once. */
export class Responder {
  #timer?: NodeJS.Timeout;
  /** Which message the interaction's first reply stands for, if one has been sent. */
  #begun?: { place: Place; sent: Promise<unknown> };
  /** The same interaction, if it has a message to update. */
  readonly #onMessage: OnMessage | undefined;

  constructor(
    private readonly interaction: Repliable,
    private readonly log: Logger,
    private readonly deferAfterMs = DEFER_AFTER_MS,
  ) {
    if (interaction.isChatInputCommand()) return;
    if (!interaction.isModalSubmit() || interaction.isFromMessage()) this.#onMessage = interaction;
  }

  /** Acknowledges a press at once, to learn whether Discord is still waiting for it. */
  async isAwaited(): Promise<boolean> {
    if (!this.#onMessage) return true;
    try {
      await this.#onMessage.deferUpdate();
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) return false;
      throw error;
    }
    this.#begun = { place: 'update', sent: Promise.resolve() };
    return true;
  }

  /** Defers if the reply, which is bound for `place`, is not ready in time. */
  mayTakeLong(place: Place): void {
    this.#timer ??= setTimeout(() => {
      if (this.#begun) return;
      const updated = (place === 'update' || this.interaction.isAnySelectMenu()) && this.#onMessage;
      const sending = updated
        ? updated.deferUpdate()
        : this.interaction.deferReply({ flags: flagsFor(place) });
      this.#begun = {
        place: updated ? 'update' : place,
        sent: sending.catch((err: unknown) => this.log.error({ err }, 'Could not defer')),
      };
    }, this.deferAfterMs);
  }

  async send(reply: Reply): Promise<void> {
    if ('message' in reply) {
      await this.#send(reply.to, reply.message);
      if (!reply.followUp) return;
      const { to, message } = reply.followUp;
      await this.#followUp(to, message, await payloadOf(message, this.log));
      return;
    }
    clearTimeout(this.#timer);
    if (this.#begun) return;
    if (reply.to === 'modal' && !this.interaction.isModalSubmit())
      await this.interaction.showModal(reply.modal);
    else await this.#onMessage?.deferUpdate();
  }

  async #send(to: Place, message: Message): Promise<void> {
    const { interaction } = this;
    if (isSlowToSend(message)) this.mayTakeLong(to);
    const payload = await payloadOf(message, this.log);
    clearTimeout(this.#timer);
    await this.#begun?.sent;

    if (to === 'update') {
      // An update would keep the last picture.
      await this.#update({ ...payload, attachments: [] });
    } else if (interaction.isAnySelectMenu()) {
      // A menu goes on showing what was picked until it is updated, and that could not be picked again.
      await this.#update({ components: interaction.message.components });
      await this.#followUp(to, message, payload);
    } else if (!this.#begun) {
      const options = { ...payload, flags: flagsFor(to) };
      let posted;
      if (message.onPosted)
        posted = (await interaction.reply({ ...options, withResponse: true })).resource?.message;
      else await interaction.reply(options);
      this.#begun = { place: 'update', sent: Promise.resolve() };
      if (posted) await message.onPosted?.(posted);
    } else if (this.#begun.place === to) {
      const posted = await interaction.webhook.editMessage('@original', payload);
      await message.onPosted?.(posted);
    } else {
      // An error is private, but a follow-up would fill a public placeholder and be as public as it.
      if (this.#begun.place === 'public') await interaction.webhook.deleteMessage('@original');
      this.#begun.place = 'update';
      await this.#followUp(to, message, payload);
    }
  }

  async #update(payload: BaseMessageOptions & { attachments?: [] }): Promise<void> {
    if (!this.#onMessage) throw new Error('This interaction has no message to update');
    // Through the webhook, which works even when a deferral landed but its receipt was lost.
    if (this.#begun) await this.#onMessage.webhook.editMessage('@original', payload);
    else await this.#onMessage.update(payload);
    this.#begun ??= { place: 'update', sent: Promise.resolve() };
  }

  async #followUp(to: Place, message: Message, payload: BaseMessageOptions): Promise<void> {
    const posted = await this.interaction.webhook.send({ ...payload, flags: flagsFor(to) });
    await message.onPosted?.(posted);
  }
}
