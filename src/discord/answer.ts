import {
  MessageFlags,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import type { Message } from './present.ts';

/** The pressed message itself, or a new one for the channel or for the player alone. */
export type Place = 'update' | 'public' | 'private';

export type Answer =
  | { to: Place; message: Message }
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

  /** Defers if the answer, which is bound for `place`, is not ready in time. */
  mayTakeLong(place: Place): void {
    const { interaction } = this;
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
    if (this.#deferred && 'message' in answer) {
      const { place, sent } = this.#deferred;
      await sent;
      // Through the webhook, which works even when a deferral landed but its receipt was lost.
      const { webhook } = interaction;
      if (answer.to === place) {
        await webhook.editMessage('@original', answer.message);
      } else {
        // An error is private, but a follow-up would fill the placeholder and be as public as it.
        if (place === 'public') await webhook.deleteMessage('@original');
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
  }
}
