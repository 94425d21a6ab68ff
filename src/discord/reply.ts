import {
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  type RawFile,
  type REST,
} from 'discord.js';
import { hasCode } from './api-errors.ts';
import { isSubmitted, isTyped, type Answerable, type Typing } from './interaction.ts';
import { bodyOf, type Message } from './render.ts';
import { postAnswer } from './transport.ts';

/** The pressed message itself, or a new one for the channel or for the player alone. */
export type Place = 'update' | 'public' | 'private';

export type Reply =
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

export const update = (message: Message): Reply => ({ to: 'update', message });
export const privately = (message: Message): Reply => ({ to: 'private', message });

/** Work that ends sooner is answered in one call; the rest of the 3 s is left for the network. */
const DEFER_AFTER_MS = 1200;

const flagsFor = (place: Place): MessageFlags.Ephemeral | undefined =>
  place === 'private' ? MessageFlags.Ephemeral : undefined;

/** Answers one interaction exactly once. */
export class Responder {
  #timer?: NodeJS.Timeout;
  #deferred?: { place: Place; sent: Promise<void> };
  #answered = false;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Answerable | Typing,
    private readonly onDeferFailed: (error: unknown) => void,
  ) {}

  /** Acknowledges a press at once, to learn whether Discord is still waiting for it. */
  async isAwaited(): Promise<boolean> {
    try {
      await this.#callBack(Callback.DeferredMessageUpdate);
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) return false;
      throw error;
    }
    this.#deferred = { place: 'update', sent: Promise.resolve() };
    return true;
  }

  /** Defers if the answer, which is bound for `place`, is not ready in time. */
  mayTakeLong(place: Place): void {
    if (this.#deferred) return;
    this.#timer ??= setTimeout(() => {
      const sending =
        place === 'update' && !isTyped(this.interaction)
          ? this.#callBack(Callback.DeferredMessageUpdate)
          : this.#callBack(Callback.DeferredChannelMessageWithSource, { flags: flagsFor(place) });
      this.#deferred = { place, sent: sending.catch(this.onDeferFailed) };
    }, DEFER_AFTER_MS);
  }

  suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    return this.#callBack(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  async send(answer: Reply): Promise<void> {
    clearTimeout(this.#timer);
    const { interaction, rest } = this;
    if (this.#deferred) {
      if (!('message' in answer)) return;
      const { place, sent } = this.#deferred;
      const { message, to } = answer;
      await sent;
      // Through the webhook, which works even when a deferral landed but its receipt was lost.
      const original = Routes.webhookMessage(interaction.application_id, interaction.token);
      if (to === place) {
        await rest.patch(original, { body: bodyOf(message), files: message.files, auth: false });
      } else {
        // An error is private, but a follow-up would fill the placeholder and be as public as it.
        if (place === 'public') await rest.delete(original, { auth: false });
        this.#deferred = { place: 'update', sent };
        await this.#followUp(to, message);
      }
    } else if (answer.to === 'public' || answer.to === 'private') {
      const body = bodyOf(answer.message, flagsFor(answer.to));
      await this.#callBack(Callback.ChannelMessageWithSource, body, answer.message.files);
    } else if (isTyped(interaction)) {
      throw new Error('A command has no message to update');
    } else if (answer.to === 'update') {
      await this.#callBack(Callback.UpdateMessage, bodyOf(answer.message), answer.message.files);
    } else if (answer.to === 'modal' && !isSubmitted(interaction)) {
      await this.#callBack(Callback.Modal, answer.modal);
    } else {
      await this.#callBack(Callback.DeferredMessageUpdate);
    }
    if ('message' in answer && answer.followUp)
      await this.#followUp(answer.followUp.to, answer.followUp.message);
  }

  /** After `send` was refused, whether or not any of it went through. */
  async tell(message: Message): Promise<void> {
    if (this.#answered) this.#deferred ??= { place: 'update', sent: Promise.resolve() };
    await this.send(privately(message));
  }

  async #callBack(type: Callback, data?: object, files?: RawFile[]): Promise<void> {
    const { id, token } = this.interaction;
    const [route, body] = [Routes.interactionCallback(id, token), { type, data }];
    await (files
      ? this.rest.post(route, { body, files, auth: false })
      : postAnswer(this.rest, route, body));
    this.#answered = true;
  }

  async #followUp(to: Place, message: Message): Promise<void> {
    const { application_id, token } = this.interaction;
    await this.rest.post(Routes.webhook(application_id, token), {
      body: bodyOf(message, flagsFor(to)),
      files: message.files,
      auth: false,
    });
  }
}
