import { SnowflakeUtil, type APIInteraction } from 'discord.js';
import type { Logger } from 'pino';
import { Throttle } from '../sessions/playing/throttle.ts';
import { Refusal, refusal } from '../sessions/refusal.ts';
import { privately, Responder, type Answer } from './answer.ts';
import { isClosedThread, isRefusedMessage } from './api-errors.ts';
import { unknownControl, type Call } from './call.ts';
import { Caller, type World } from './caller.ts';
import { makeCustomId, type Control, type Verb } from './custom-id.ts';
import { explain } from './errors.ts';
import { allCommands, pressFor } from './handlers/index.ts';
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
import { plainMessage, withEmbedsLine } from './present.ts';

/** A move is made safe to repeat by its revision. These post or start something, and have none. */
const POSTS: readonly Verb[] = [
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
const OPEN_MODALS: readonly Verb[] = ['form', 'enter'];

/** Discord repeats an event at once or after a resume, so a few thousand ids are plenty. */
const REMEMBERED_EVENTS = 5000;

function completed(answer: Answer, { words }: Call): Answer {
  if (!('message' in answer)) return answer;
  const { to, message, followUp } = answer;
  return {
    to,
    message: withEmbedsLine(words, message),
    followUp: followUp && { to: followUp.to, message: withEmbedsLine(words, followUp.message) },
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
    const call = new Caller(interaction, this.world, () => undefined);
    const found =
      this.#commands
        .get(interaction.data.name)
        ?.suggest?.(call, focusIn(interaction), optionsIn(interaction)) ?? [];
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

    const call = new Caller(interaction, this.world, (place) => responder.mayTakeLong(place));
    let answer: Answer;
    try {
      answer = await this.#handle(call, interaction, control);
    } catch (error) {
      if (!(error instanceof Refusal))
        this.#report('Could not handle an interaction', interaction, error);
      answer = privately(explain(call, error));
    }
    // It is most of the event, and would otherwise be kept until Discord's receipt.
    interaction.message = undefined;
    try {
      await responder.send(completed(answer, call));
    } catch (error) {
      if (!isRefusedMessage(error)) throw error;
      const ifClosed = isClosedThread(error) && 'message' in answer ? answer.ifClosed : undefined;
      if (!ifClosed) this.#report('Discord refused an answer', interaction, error);
      await responder.tell(ifClosed ?? plainMessage(call.words.say('answer-refused')));
    }
  }

  #handle(
    call: Call,
    interaction: Answerable,
    control: Control | undefined,
  ): Answer | Promise<Answer> {
    if (isTyped(interaction)) {
      const command = this.#commands.get(interaction.data.name);
      if (!command) throw refusal('unknown-command');
      return command.run(call, optionsIn(interaction));
    }
    if (!control || control.verb === 'menu') throw unknownControl();
    if (POSTS.includes(control.verb)) {
      const click = `${call.message ?? ''} ${call.player.id} ${makeCustomId(control, 0)}`;
      if (this.#clicks.take(click, call.store.now()) > 0) return { to: 'nowhere' };
    }
    return pressFor(call, control.verb, control.session)(call, control);
  }
}
