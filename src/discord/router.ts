import { LimitedCollection, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { Refusal } from '../sessions/refusal.ts';
import type { Store } from '../sessions/store.ts';
import { Throttle } from '../sessions/playing/throttle.ts';
import { privately, Responder, type Answer, type Answerable } from './answer.ts';
import { unknownControl, type Call } from './call.ts';
import { parseCustomId, type Verb } from './custom-id.ts';
import { COMMANDS, PRESSES } from './handlers/index.ts';
import { FORM_CHOICE } from './present.ts';
import { explain } from './errors.ts';

/** A move is made safe to repeat by its revision. These post or start something, and have none. */
const POSTS: readonly Verb[] = ['same', 'new', 'take', 'start', 'switch', 'share', 'resume'];
const DOUBLE_CLICK_MS = 1000;

/** Discord repeats an event at once or after a resume, so a few thousand ids are plenty. */
const REMEMBERED_EVENTS = 5000;

/** Takes each interaction to its handler, and sees that it is answered. */
export class Router {
  readonly #inFlight = new Set<Promise<void>>();
  readonly #seen = new LimitedCollection<string, true>({ maxSize: REMEMBERED_EVENTS });
  readonly #clicks = new Throttle(1, DOUBLE_CLICK_MS);

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  receive(interaction: Interaction): void {
    const answerable =
      interaction.isChatInputCommand() ||
      interaction.isMessageComponent() ||
      (interaction.isModalSubmit() && interaction.isFromMessage());
    if (!answerable || this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const answering = this.#answer(interaction).finally(() => this.#inFlight.delete(answering));
    this.#inFlight.add(answering);
  }

  /** Resolves when all that was received has been answered. */
  async drain(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  /** Never rejects. */
  async #answer(interaction: Answerable): Promise<void> {
    const report = (what: string, error: unknown): void => {
      const asked = interaction.isChatInputCommand()
        ? interaction.commandName
        : interaction.customId;
      this.log.error({ err: error, interaction: interaction.id, asked }, what);
    };
    const responder = new Responder(interaction, (error) => report('Could not defer', error));
    const call: Call = {
      store: this.store,
      player: { id: interaction.user.id, name: interaction.user.displayName },
      guild: interaction.guildId,
      theirMessage:
        interaction.isChatInputCommand() ||
        interaction.message.interactionMetadata?.user.id === interaction.user.id,
      mayTakeLong: (place) => responder.mayTakeLong(place),
    };
    let answer: Answer;
    try {
      answer = await this.#handle(call, interaction);
    } catch (error) {
      if (!(error instanceof Refusal)) report('Could not handle an interaction', error);
      answer = privately(explain(error));
    }
    try {
      await responder.send(answer);
    } catch (error) {
      // The move is stored, so the next press on the old board draws the new one.
      report('Could not answer an interaction', error);
    }
  }

  #handle(call: Call, interaction: Answerable): Answer | Promise<Answer> {
    if (interaction.isChatInputCommand()) {
      const command = COMMANDS.find(({ name }) => name === interaction.commandName);
      if (!command) throw new Refusal('I do not have that command. `/help` lists the ones I have.');
      const options = interaction.options.data.map(({ name, value }) => [name, value] as const);
      return command.run(call, Object.fromEntries(options));
    }

    let id = interaction.customId;
    if (interaction.isStringSelectMenu() && parseCustomId(id)) id = interaction.values[0] ?? '';
    const control = parseCustomId(id);
    if (!control || control.verb === 'menu') throw unknownControl();
    if (interaction.isModalSubmit() && interaction.fields.fields.has(FORM_CHOICE)) {
      control.text = interaction.fields.getRadioGroup(FORM_CHOICE) ?? '';
    }
    const click = `${interaction.message.id} ${call.player.id} ${id}`;
    if (POSTS.includes(control.verb) && this.#clicks.take(click, this.store.now()) > 0) {
      return { to: 'nowhere' };
    }
    return PRESSES[control.verb](call, control);
  }
}
