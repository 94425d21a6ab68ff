import { SnowflakeUtil, type APIInteraction } from 'discord.js';
import type { Logger } from 'pino';
import { Throttle } from '../sessions/throttle.ts';
import { UserError, userError } from '../sessions/user-error.ts';
import { privately, Responder, type Reply } from './reply.ts';
import { isClosedThread, isRefusedMessage } from './api-errors.ts';
import { unknownButton, type Context } from './context.ts';
import { Caller, type World } from './caller.ts';
import { makeCustomId, type CustomId, type Action } from './custom-id.ts';
import { explain } from './errors.ts';
import { allCommands, pressFor } from '../app/features.ts';
import {
  controlIn,
  focusIn,
  isPressed,
  isSubmitted,
  isTyped,
  isTyping,
  optionsIn,
  type Answerable,
  type Typing,
} from './interaction.ts';
import { Lateness } from './lateness.ts';
import { plainMessage, withEmbedsLine } from './render.ts';

/** A move is made safe to repeat by its revision. These post or start something, and have none. */
const POSTS: readonly Action[] = [
  'same',
  'new',
  'take',
  'start',
  'alone',
  'switch',
  'share',
  'resume',
  'duel',
  'party',
];
const DOUBLE_CLICK_MS = 1000;

/** These change nothing, and a modal cannot follow the acknowledgement that tests for lateness. */
const OPEN_MODALS: readonly Action[] = ['form', 'enter'];

/** Discord repeats an event at once or after a resume, so a few thousand ids are plenty. */
const REMEMBERED_EVENTS = 5000;

function completed(answer: Reply, { t }: Context): Reply {
  if (!('message' in answer)) return answer;
  const { to, message, followUp } = answer;
  return {
    to,
    message: withEmbedsLine(t, message),
    followUp: followUp && { to: followUp.to, message: withEmbedsLine(t, followUp.message) },
  };
}

/** Takes each interaction to its handler, and sees that it is answered. */
export class Router {
  readonly #inFlight = new Set<Promise<void>>();
  /** The latest events' ids, and as many from before those. */
  #seen = [new Set<string>(), new Set<string>()] as const;
  readonly #clicks = new Throttle(1, DOUBLE_CLICK_MS);
  readonly #lateness = new Lateness();
  readonly #commands = new Map(allCommands().map((command) => [command.name, command]));

  constructor(
    private readonly world: World,
    private readonly log: Logger,
  ) {}

  receive(interaction: APIInteraction): void {
    const [latest, earlier] = this.#seen;
    if (latest.has(interaction.id) || earlier.has(interaction.id)) return;
    if (latest.add(interaction.id).size === REMEMBERED_EVENTS) this.#seen = [new Set(), latest];
    const answering = this.#route(interaction)
      // A move is stored by now, so the next press on the old board draws the new one.
      .catch((error: unknown) =>
        this.#report('Could not answer an interaction', interaction, error),
      )
      .finally(() => this.#inFlight.delete(answering));
    this.#inFlight.add(answering);
  }

  /** Resolves when all that was received has been answered. */
  async drain(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  #report(what: string, { id, data }: APIInteraction, err: unknown): void {
    const asked = data && ('name' in data ? data.name : data.custom_id);
    this.log.error({ err, interaction: id, asked }, what);
  }

  #responderTo(interaction: Answerable | Typing): Responder {
    return new Responder(this.world.client.rest, interaction, (error) =>
      this.#report('Could not defer', interaction, error),
    );
  }

  async #route(interaction: APIInteraction): Promise<void> {
    if (isTyping(interaction)) await this.#suggest(interaction);
    else if (isTyped(interaction) || isPressed(interaction)) await this.#answer(interaction);
  }

  async #suggest(interaction: Typing): Promise<void> {
    const context = new Caller(interaction, this.world, () => undefined);
    const found =
      this.#commands
        .get(interaction.data.name)
        ?.suggest?.(context, focusIn(interaction), optionsIn(interaction)) ?? [];
    await this.#responderTo(interaction).suggest(
      found.map(({ label, value }) => ({ name: label, value })),
    );
  }

  async #answer(interaction: Answerable): Promise<void> {
    const responder = this.#responderTo(interaction);
    const control = isTyped(interaction) ? undefined : controlIn(interaction);
    const createdTimestamp = SnowflakeUtil.timestampFrom(interaction.id);
    if (
      this.#lateness.isSuspect(createdTimestamp) &&
      control &&
      (isSubmitted(interaction) || !OPEN_MODALS.includes(control.verb))
    ) {
      if (!(await responder.isAwaited())) {
        this.log.info(
          { interaction: interaction.id },
          'A press came too late to answer, and was not played',
        );
        return;
      }
      this.#lateness.wasLive(createdTimestamp);
    }

    const context = new Caller(interaction, this.world, (place) => responder.mayTakeLong(place));
    let answer: Reply;
    try {
      answer = await this.#handle(context, interaction, control);
    } catch (error) {
      if (!(error instanceof UserError))
        this.#report('Could not handle an interaction', interaction, error);
      answer = privately(explain(context, error));
    }
    // It is most of the event, and would otherwise be kept until Discord's receipt.
    interaction.message = undefined;
    try {
      await responder.send(completed(answer, context));
    } catch (error) {
      if (!isRefusedMessage(error)) throw error;
      const ifClosed = isClosedThread(error) && 'message' in answer ? answer.ifClosed : undefined;
      if (!ifClosed) this.#report('Discord refused an answer', interaction, error);
      await responder.tell(ifClosed ?? plainMessage(context.t('answer-refused')));
    }
  }

  #handle(
    context: Context,
    interaction: Answerable,
    control: CustomId | undefined,
  ): Reply | Promise<Reply> {
    if (isTyped(interaction)) {
      const command = this.#commands.get(interaction.data.name);
      if (!command) throw userError('unknown-command');
      return command.run(context, optionsIn(interaction));
    }
    if (!control || control.verb === 'menu') throw unknownButton();
    if (POSTS.includes(control.verb)) {
      const click = `${context.message ?? ''} ${context.player.id} ${makeCustomId(control, 0)}`;
      if (this.#clicks.take(click, context.services.now()) > 0) return { to: 'nowhere' };
    }
    return pressFor(context, control.verb, control.session)(context, control);
  }
}
