import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { userError, UserError } from '../sessions/user-error.ts';
import { isClosedThread, isInvalidEmoji, isRefusedMessage } from './api-errors.ts';
import { redrawPressedBoard } from './board/pressing.ts';
import { InteractionContext } from './context.ts';
import type { CustomId } from './custom-id.ts';
import { DoubleTaps } from './double-taps.ts';
import { explain } from './errors.ts';
import type { BotServices, Command, Context } from './feature.ts';
import { handlerOf, press, UnknownButton } from './handlers.ts';
import { customIdOf, optionsOfCommand, pressedMessage } from './interactions.ts';
import { Lateness } from './lateness.ts';
import { plainMessage } from './render.ts';
import { privately, type Reply } from './reply.ts';
import { Responder } from './responder.ts';
import { inUnicode } from './unicode.ts';

/** Discord repeats an event at once or after a resume, so a few thousand ids are plenty. */
const REMEMBERED_EVENTS = 5000;

async function pressOrRedraw(context: Context, id: CustomId | undefined): Promise<Reply> {
  try {
    if (!id) throw new UnknownButton();
    return await press(context, id);
  } catch (error) {
    const redrawn = error instanceof UnknownButton && redrawPressedBoard(context);
    if (!redrawn) throw error;
    return redrawn;
  }
}

export interface Timing {
  /** How long after an offer or a confirmation a tap only redraws. */
  doubleTapMs?: number;
  /** How long slow work may take before its interaction is deferred. */
  deferAfterMs?: number;
}

/** Takes each interaction to its handler, and sees that it is answered. */
export class Router {
  readonly #inFlight = new Set<Promise<void>>();
  /** The latest events' ids, and as many from before those. */
  #seen = [new Set<string>(), new Set<string>()] as const;
  readonly #lateness = new Lateness();
  readonly #taps: DoubleTaps;
  readonly #commands: Map<string, Command>;

  constructor(
    private readonly services: BotServices,
    private readonly timing: Timing,
  ) {
    this.#taps = new DoubleTaps(timing.doubleTapMs);
    this.#commands = new Map(
      services.features
        .flatMap(({ commands = [] }) => commands)
        .map((command) => [command.name, command]),
    );
  }

  receive(interaction: Interaction): void {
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

  #report(what: string, interaction: Interaction, err: unknown): void {
    const asked = 'commandName' in interaction ? interaction.commandName : interaction.customId;
    this.services.log.error({ err, interaction: interaction.id, asked }, what);
  }

  async #route(interaction: Interaction): Promise<void> {
    if (interaction.guildId !== null)
      this.services.members.noteSeen(interaction.guildId, interaction.user.id);
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;

    const responder = new Responder(interaction, this.services.log, this.timing.deferAfterMs);
    const context = new InteractionContext(this.services, interaction, (place) =>
      responder.mayTakeLong(place),
    );
    if (!interaction.isChatInputCommand())
      return this.#press(context, responder, customIdOf(interaction));
    const reply = await this.#handle(context, () => {
      const command = this.#commands.get(interaction.commandName);
      if (!command) throw userError('unknown-command');
      return command.run(context, optionsOfCommand(interaction));
    });
    await this.#send(context, responder, reply);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const context = new InteractionContext(this.services, interaction, () => undefined);
    const found = this.#commands
      .get(interaction.commandName)
      ?.suggest?.(
        context,
        interaction.options.getFocused(true).name,
        optionsOfCommand(interaction),
      );
    await interaction.respond((found ?? []).map(({ label, value }) => ({ name: label, value })));
  }

  async #press(context: Context, responder: Responder, id: CustomId | undefined): Promise<void> {
    const { interaction } = context;
    if (id && (await this.#cameTooLate(context, responder, id))) return;
    const message = pressedMessage(interaction);
    if (message && this.#taps.isNewQuestion(message)) return responder.send({ to: 'nowhere' });

    const key = `${message?.id ?? interaction.id} ${interaction.user.id}`;
    if (this.#taps.isBusy(key)) responder.mayTakeLong('update');
    await this.#taps.answer(
      key,
      interaction.isModalSubmit() ? undefined : JSON.stringify(id ?? null),
      () => this.#handle(context, () => pressOrRedraw(context, id)),
      (reply) => {
        this.#taps.noteReply(interaction.id, reply);
        return this.#send(context, responder, reply);
      },
    );
  }

  /** A press that Discord has stopped waiting for is not played, since its player saw it fail. */
  async #cameTooLate(context: Context, responder: Responder, id: CustomId): Promise<boolean> {
    const { interaction } = context;
    if (!this.#lateness.isSuspect(interaction.createdTimestamp)) return false;
    if (!interaction.isModalSubmit() && handlerOf(context, id)?.opensModal) return false;
    if (await responder.isAwaited()) {
      this.#lateness.wasLive(interaction.createdTimestamp);
      return false;
    }
    this.services.log.info(
      { interaction: interaction.id },
      'A press came too late to answer, and was not played',
    );
    return true;
  }

  async #handle(context: Context, handler: () => Reply | Promise<Reply>): Promise<Reply> {
    try {
      return await handler();
    } catch (error) {
      if (!(error instanceof UserError))
        this.#report('Could not handle an interaction', context.interaction, error);
      return privately(explain(context, error));
    }
  }

  async #send(context: Context, responder: Responder, reply: Reply): Promise<void> {
    try {
      await responder.send(reply);
    } catch (error) {
      if (!isRefusedMessage(error)) throw error;
      if (isInvalidEmoji(error)) {
        this.services.tilesets.distrust();
        return responder.send(inUnicode(context, reply));
      }
      const ifClosed = isClosedThread(error) && 'message' in reply ? reply.ifClosed : undefined;
      if (!ifClosed) this.#report('Discord refused a reply', context.interaction, error);
      await responder.send(privately(ifClosed ?? plainMessage(context.t('reply-refused'))));
    }
  }
}
