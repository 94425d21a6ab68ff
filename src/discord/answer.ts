import {
  MessageFlags,
  RESTJSONErrorCodes,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import { hasCode } from './api-errors.ts';
import type { Message } from './present.ts';

/** The pressed message itself, or a new one for the channel or for the player alone. */
export type Place = 'update' | 'public' | 'private';

export type Answer =
  | {
      to: Place;
      message: Message;
      /** A further message, once this one is sent. */
      followUp?: { to: Place; message: Message };
      /** Told privately if the channel takes no post, as an archived thread does not. */
      ifClosed?: Message;
    }
  | { to: 'modal'; modal: APIModalInteractionResponseCallbackData }
  | { to: 'nowhere' };

export const update = (message: Message): Answer => ({ to: 'update', message });
export const privately = (message: Message): Answer => ({ to: 'private', message });

export type Answerable =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalMessageModalSubmitInteraction;

/** Work that ends sooner is answered in one call; the rest of the 3 s is left for the network. */
const DEFER_AFTER_MS = 1200;

const flagsFor = (place: Place): MessageFlags.Ephemeral | undefined =>
  place === 'private' ? MessageFlags.Ephemeral : undefined;

/** Answers one interaction exactly once. */
export class Responder {
  #timer?: NodeJS.Timeout;
  #deferred?: { place: Place; sent: Promise<void> };

  constructor(
    private readonly interaction: Answerable,
    private readonly onDeferFailed: (error: unknown) => void,
  ) {}

  /** Acknowledges a press at once, to learn whether Discord is still waiting for it. */
  async isAwaited(): Promise<boolean> {
    if (this.interaction.isChatInputCommand()) return true;
    try {
      await this.interaction.deferUpdate();
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) return false;
      throw error;
    }
    this.#deferred = { place: 'update', sent: Promise.resolve() };
    return true;
  }

  /** Defers if the answer, which is bound for `place`, is not ready in time. */
  mayTakeLong(place: Place): void {
    const { interaction } = this;
    if (this.#deferred) return;
    this.#timer ??= setTimeout(() => {
      const sending =
        place === 'update' && !interaction.isChatInputCommand()
          ? interaction.deferUpdate()
          : interaction.deferReply({ flags: flagsFor(place) });
      this.#deferred = { place, sent: sending.then(() => undefined, this.onDeferFailed) };
    }, DEFER_AFTER_MS);
  }

  async send(answer: Answer): Promise<void> {
    clearTimeout(this.#timer);
    const { interaction } = this;
    if (this.#deferred) {
      if (!('message' in answer)) return;
      const { place, sent } = this.#deferred;
      await sent;
      // Through the webhook, which works even when a deferral landed but its receipt was lost.
      const { webhook } = interaction;
      if (answer.to === place) {
        await webhook.editMessage('@original', answer.message);
      } else {
        // An error is private, but a follow-up would fill the placeholder and be as public as it.
        if (place === 'public') await webhook.deleteMessage('@original');
        this.#deferred = { place: 'update', sent };
        await webhook.send({ ...answer.message, flags: flagsFor(answer.to) });
      }
    } else if (answer.to === 'public' || answer.to === 'private') {
      await interaction.reply({ ...answer.message, flags: flagsFor(answer.to) });
    } else if (interaction.isChatInputCommand()) {
      throw new Error('A command has no message to update');
    } else if (answer.to === 'update') {
      await interaction.update(answer.message);
    } else if (answer.to === 'modal' && interaction.isMessageComponent()) {
      await interaction.showModal(answer.modal);
    } else {
      await interaction.deferUpdate();
    }
    if ('message' in answer && answer.followUp) {
      await interaction.webhook.send({
        ...answer.followUp.message,
        flags: flagsFor(answer.followUp.to),
      });
    }
  }

  /** After `send` was refused, whether or not any of it went through. */
  async tell(message: Message): Promise<void> {
    if (this.interaction.replied) this.#deferred = { place: 'update', sent: Promise.resolve() };
    await this.send(privately(message));
  }
}
