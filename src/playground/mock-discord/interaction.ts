import { z } from 'zod';
import type { Upload } from './attachments.ts';
import { suggestionsBody, type Choice } from './command-limits.ts';
import { modalBody, type Modal } from './modal-limits.ts';
import { isPrivate, LOADING, type Message } from './message.ts';
import type { Messages, Origin } from './messages.ts';
import { accepted, InvalidBody, ApiError } from './api-error.ts';

export const InteractionType = { command: 2, component: 3, autocomplete: 4, submit: 5 } as const;
const Callback = { reply: 4, defer: 5, deferUpdate: 6, update: 7, suggest: 8, modal: 9 } as const;
const ORIGINAL = '@original';
const TOKEN_LIFE_MS = 15 * 60_000;

const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });

export interface Answer {
  interactionId: string;
  /** The callback type. */
  type: number;
  /** The message made or updated. For a modal or a bare acknowledgement, the one pressed. */
  readonly message: Message;
  pressed: Message | undefined;
  modal: Modal | undefined;
  /** What autocomplete suggested. */
  choices: Choice[];
  /** These two keep counting after the answer has resolved. */
  followUps: Message[];
  readonly calls: number;
}

export interface Timing {
  /** For the first answer. */
  deadlineMs: number;
  /** For the edit or follow-up after a deferred reply. */
  deferredMs: number;
  /** For one after a deferred update, which needs none. */
  acknowledgedMs: number;
  /** Discord's clock, which dates interactions and messages, and ages tokens and nonces. */
  now: () => number;
}

/** One interaction, from the event to the last use of its token. */
export class Interaction {
  calls = 0;
  /** Set once the mock Discord has injected a fault, after which the bot cannot help erring. */
  faulted = false;
  readonly answer: Promise<Answer>;
  readonly #followUps: Message[] = [];
  readonly #began: number;
  #choices: Choice[] = [];
  #type: number | undefined;
  #late = false;
  #original: Message | undefined;
  #modal: Modal | undefined;
  #timer: NodeJS.Timeout;
  #resolve: ((answer: Answer) => void) | undefined;
  #reject: ((error: Error) => void) | undefined;

  constructor(
    /** What the user did, for error messages. */
    readonly summary: string,
    private readonly origin: Required<Origin>,
    private readonly pressed: Message | undefined,
    private readonly world: Timing & { messages: Messages; violations: string[] },
  ) {
    this.#began = world.now();
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#timer = setTimeout(() => {
      this.#late = true;
      this.#abandon(`no answer within ${world.deadlineMs} ms`);
    }, world.deadlineMs).unref();
  }

  /** The answer window closed before the bot could have known of the event. */
  expire(): void {
    this.#late = this.faulted = true;
    clearTimeout(this.#timer);
    this.fail('expired before it reached the bot');
  }

  callback({ body, files }: Upload): void {
    if (this.#late) throw new ApiError(404, 10062, 'Unknown interaction', this.faulted);
    if (this.#type !== undefined) {
      throw new ApiError(400, 40060, 'Interaction has already been acknowledged.', this.faulted);
    }
    const { type, data } = accepted(callbackBody, body);
    if (!this.#isAnswer(type)) {
      const message = `${type} does not answer an interaction of type ${this.origin.interaction_metadata.type}`;
      throw new InvalidBody([{ path: 'type', message }]);
    }
    try {
      this.#apply(type, { body: data ?? {}, files });
    } catch (error) {
      throw error instanceof InvalidBody ? error.within('data') : error;
    }
    this.#type = type;
    clearTimeout(this.#timer);
    if (type === Callback.defer || type === Callback.deferUpdate) {
      this.#timer = setTimeout(
        () => {
          if (this.#thinking()) this.#abandon('deferred, and then never answered');
          else this.#finish();
        },
        type === Callback.defer ? this.world.deferredMs : this.world.acknowledgedMs,
      ).unref();
    } else this.#finish();
  }

  /** What a callback returns when it asks for a response. */
  receipt(): object {
    const { id, type } = this.origin.interaction_metadata;
    const message = this.#original;
    const shown = this.#type === Callback.reply || this.#type === Callback.update;
    return {
      interaction: {
        id,
        type,
        response_message_id: message?.id,
        response_message_loading: this.#thinking(),
        response_message_ephemeral: message && isPrivate(message),
      },
      resource: { type: this.#type, message: shown ? message : undefined },
    };
  }

  /** The original, or a follow-up by its id. */
  message(id: string): Message {
    this.#checkToken();
    const own = [this.#original, ...this.#followUps];
    const message = id === ORIGINAL ? this.#original : own.find((it) => it?.id === id);
    if (!message) throw new ApiError(404, 10008, 'Unknown Message');
    return this.world.messages.current(message);
  }

  edit(id: string, upload: Upload): Message {
    const message = this.world.messages.edit(this.message(id), upload);
    if (message.id === this.#original?.id) this.#original = message;
    this.#finish();
    return message;
  }

  delete(id: string): void {
    const thinking = this.#thinking();
    this.world.messages.delete(this.message(id));
    // Deleting the placeholder is how a bot makes way for a private follow-up.
    if (!thinking) this.#finish();
  }

  followUp(upload: Upload): Message {
    this.#checkToken();
    // Discord puts the first follow-up in the placeholder, whatever flags it asks for.
    if (this.#thinking()) return this.edit(ORIGINAL, upload);
    const message = this.world.messages.create(this.origin, upload);
    this.#followUps.push(message);
    this.#finish(this.#type === Callback.defer ? message : undefined);
    return message;
  }

  /** Rejects the answer, unless it has already resolved. */
  fail(reason: string): void {
    this.#reject?.(new Error(`${this.summary}: ${reason}`));
    this.#resolve = this.#reject = undefined;
  }

  #isAnswer(type: number): boolean {
    const kind = this.origin.interaction_metadata.type;
    if (kind === InteractionType.autocomplete) return type === Callback.suggest;
    if (type === Callback.update || type === Callback.deferUpdate) return Boolean(this.pressed);
    if (type === Callback.modal) return kind !== InteractionType.submit;
    return type === Callback.reply || type === Callback.defer;
  }

  #apply(type: number, upload: Upload): void {
    const { origin, pressed } = this;
    const { messages } = this.world;
    if (type === Callback.suggest) this.#choices = accepted(suggestionsBody, upload.body).choices;
    else if (type === Callback.modal) this.#modal = accepted(modalBody, upload.body);
    else if (type === Callback.reply) this.#original = messages.create(origin, upload);
    else if (type === Callback.defer) this.#original = messages.think(origin, upload);
    else if (type === Callback.update && pressed) this.#original = messages.edit(pressed, upload);
    else this.#original = pressed;
  }

  #checkToken(): void {
    if (this.#type === undefined) throw new ApiError(404, 10015, 'Unknown Webhook', this.faulted);
    if (this.world.now() - this.#began > TOKEN_LIFE_MS) {
      throw new ApiError(401, 50027, 'Invalid Webhook Token', true);
    }
  }

  #thinking(): boolean {
    const flags = this.#original && this.world.messages.get(this.#original.id)?.flags;
    return ((flags ?? 0) & LOADING) !== 0;
  }

  #abandon(reason: string): void {
    if (this.#reject) this.world.violations.push(`${this.summary}: ${reason}`);
    this.fail(reason);
  }

  #finish(message = this.#original ?? this.pressed): void {
    clearTimeout(this.#timer);
    const calls = (): number => this.calls;
    this.#resolve?.({
      interactionId: this.origin.interaction_metadata.id,
      type: this.#type ?? 0,
      get message() {
        if (!message) throw new Error('A modal opened by a command has no message');
        return message;
      },
      pressed: this.pressed,
      modal: this.#modal,
      choices: this.#choices,
      followUps: this.#followUps,
      get calls() {
        return calls();
      },
    });
    this.#resolve = this.#reject = undefined;
  }
}
