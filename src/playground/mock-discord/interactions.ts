import { randomBytes } from 'node:crypto';
import type { Application } from './application.ts';
import { Interaction, type Answer, type Timing } from './interaction.ts';
import { errorFor, type Fault, type Waiting } from './faults.ts';
import type { Gateway } from './gateway.ts';
import { snowflakeAt } from './ids.ts';
import type { Message } from './message.ts';
import type { Messages } from './messages.ts';
import { Recent } from './recent.ts';
import { ApiError, HangUp } from './api-error.ts';
import { accountOf } from './server.ts';
import { isForcedPrivate, invokerJson, type Invoker } from './invoker.ts';

/** How Discord's interaction tokens begin, so a test can search a log for one. */
export const INTERACTION_TOKEN_PREFIX = 'aW50ZXJhY3Rpb246';

const ANSWER_WINDOW_MS = 3000;
const ALREADY_ANSWERED = 40060;

export interface Act {
  /** What the user did, for error messages. */
  summary: string;
  type: number;
  invoker: Invoker;
  data: object;
  name?: string;
  pressed?: Message | undefined;
}

/** After these the bot may yet answer: by a retry, or with something else to say. */
const leavesHope = ({ status, code, excused }: ApiError): boolean =>
  code === ALREADY_ANSWERED ||
  (excused && (status === 400 || status === 403 || status === 429 || status >= 500));

/** The interactions under way. */
export class Interactions {
  repeatNext = false;
  nextAgeMs = 0;
  readonly #byToken = new Recent<Interaction>(2500);
  readonly #unanswered = new Map<string, Interaction>();
  readonly #secret = randomBytes(12).toString('hex');

  constructor(
    private readonly gateway: Gateway,
    private readonly world: Timing & {
      messages: Messages;
      violations: string[];
      faults: Waiting<Fault>;
      application: Application;
    },
  ) {}

  async begin({ summary, type, invoker, data, name, pressed }: Act): Promise<Answer> {
    const age = this.nextAgeMs;
    this.nextAgeMs = 0;
    const id = snowflakeAt(this.world.now() - age);
    const token = `${INTERACTION_TOKEN_PREFIX}${id}${this.#secret}`;
    // An old copy supplies the custom_id, but Discord attaches the message as it now stands.
    const message = pressed && this.world.messages.current(pressed);
    const where = invokerJson(invoker);
    const user = accountOf(invoker.person);
    const { channel_id, authorizing_integration_owners } = where;
    const interaction_metadata = { id, type, user, name, authorizing_integration_owners };
    const origin = { channel_id, interaction_metadata, forcedPrivate: isForcedPrivate(invoker) };
    const interaction = new Interaction(summary, origin, message, this.world);
    if (age >= ANSWER_WINDOW_MS) interaction.expire();
    this.#byToken.set(token, interaction);
    this.#unanswered.set(token, interaction);

    const event = { id, token, type, data, message, ...where };
    if (this.world.application.interactionsEndpointUrl === null)
      this.gateway.interact(where.guild_id, event);
    else interaction.fail('went to the Interactions Endpoint URL');
    if (this.repeatNext) {
      this.repeatNext = false;
      interaction.faulted = true;
      this.gateway.interact(where.guild_id, event);
    }
    try {
      return await interaction.answer;
    } finally {
      this.#unanswered.delete(token);
    }
  }

  /** Runs a REST call that bears an interaction's token. */
  use<T>(token: string, on: 'callback' | 'edit', call: (interaction: Interaction) => T): T {
    const interaction = this.#unanswered.get(token) ?? this.#byToken.get(token);
    if (!interaction) {
      throw on === 'callback'
        ? new ApiError(404, 10062, 'Unknown interaction')
        : new ApiError(401, 50027, 'Invalid Webhook Token');
    }
    interaction.calls++;
    const fault = this.world.faults.take(on);
    try {
      if (!fault) return call(interaction);
      interaction.faulted = true;
      if (fault.applied) call(interaction);
      throw errorFor(fault);
    } catch (error) {
      if (
        error instanceof ApiError &&
        !(error instanceof HangUp) &&
        !fault?.applied &&
        !leavesHope(error)
      ) {
        interaction.fail(`refused with ${error.code} ${error.message}`);
      }
      throw error;
    }
  }

  close(): void {
    for (const interaction of this.#unanswered.values())
      interaction.fail('the mock Discord closed');
  }
}
