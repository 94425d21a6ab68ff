import { randomBytes } from 'node:crypto';
import { Exchange, type Answer, type Timing } from './exchange.ts';
import type { Gateway } from './gateway.ts';
import { snowflake } from './ids.ts';
import type { Messages } from './messages.ts';
import { Recent } from './recent.ts';
import { Refusal } from './refusal.ts';
import type { Act } from './user.ts';

/** How Discord's interaction tokens begin, so a test can search a log for one. */
export const INTERACTION_TOKEN_PREFIX = 'aW50ZXJhY3Rpb246';

export interface Fault {
  /** 'edit' is any later use of the token: an edit, a deletion or a follow-up. */
  on: 'callback' | 'edit';
  status: number;
  code?: number;
  /** The call takes effect although the error is returned. */
  applied?: boolean;
}

/** The interactions under way, and the faults waiting for them. */
export class Interactions {
  repeatNext = false;
  readonly faults: Fault[] = [];
  readonly #byToken = new Recent<Exchange>(2500);
  readonly #unanswered = new Map<string, Exchange>();
  readonly #secret = randomBytes(12).toString('hex');

  constructor(
    private readonly gateway: Gateway,
    private readonly world: Timing & { messages: Messages; violations: string[] },
  ) {}

  async begin({ deed, type, user, where, data, name, pressed }: Act): Promise<Answer> {
    const id = snowflake();
    const token = `${INTERACTION_TOKEN_PREFIX}${id}${this.#secret}`;
    // An old copy supplies the custom_id, but Discord attaches the message as it now stands.
    const message = pressed && this.world.messages.current(pressed);
    const { channel_id, authorizing_integration_owners } = where;
    const interaction_metadata = { id, type, user, name, authorizing_integration_owners };
    const exchange = new Exchange(deed, { channel_id, interaction_metadata }, message, this.world);
    this.#byToken.set(token, exchange);
    this.#unanswered.set(token, exchange);

    const event = { id, token, type, data, message, ...where };
    this.gateway.interact(where.guild_id, event);
    if (this.repeatNext) {
      this.repeatNext = false;
      exchange.faulted = true;
      this.gateway.interact(where.guild_id, event);
    }
    try {
      return await exchange.answer;
    } finally {
      this.#unanswered.delete(token);
    }
  }

  /** Runs a REST call that bears an interaction's token. */
  use<T>(token: string, on: Fault['on'], call: (exchange: Exchange) => T): T {
    const exchange = this.#unanswered.get(token) ?? this.#byToken.get(token);
    if (!exchange) {
      throw on === 'callback'
        ? new Refusal(404, 10062, 'Unknown interaction')
        : new Refusal(401, 50027, 'Invalid Webhook Token');
    }
    exchange.calls++;
    const fault = this.faults.find((it) => it.on === on);
    try {
      if (!fault) return call(exchange);
      this.faults.splice(this.faults.indexOf(fault), 1);
      exchange.faulted = true;
      if (fault.applied) call(exchange);
    } catch (error) {
      // A second answer leaves the first one standing.
      if (error instanceof Refusal && error.code !== 40060) {
        exchange.fail(`refused with ${error.code} ${error.message}`);
      }
      throw error;
    }
    const { status, code = 0, applied } = fault;
    const retried = status === 429 || status >= 500;
    if (!retried && !applied) exchange.fail(`refused with ${code}, an injected fault`);
    throw new Refusal(status, code, 'Injected fault', true);
  }

  close(): void {
    for (const exchange of this.#unanswered.values()) exchange.fail('the stand-in closed');
  }
}
