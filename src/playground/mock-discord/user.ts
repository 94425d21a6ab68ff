import type { Choice } from './command-limits.ts';
import type { Command, Commands } from './commands.ts';
import { checkChosen, submission, type Entries } from './entries.ts';
import { InteractionType, type Answer } from './interaction.ts';
import type { Act } from './interactions.ts';
import { invocation, type OptionValues } from './invocation.ts';
import { find, inputsOf, valuesOf, type Filled, type Label } from './labels.ts';
import { componentsOf, type Message } from './message.ts';
import type { Messages } from './messages.ts';
import { Resolved, type Pickable } from './resolved.ts';
import { PICKERS, presetOf, selectsOf } from './selects.ts';
import type { Channel, Person } from './server.ts';
import type { Servers } from './servers.ts';
import type { Invoker } from './invoker.ts';

export interface Place {
  /** Without one, the place is a DM. */
  guildId?: string;
  channelId?: string;
  thread?: boolean;
  /** The app is on the user's account: the bot is not in this server, or not this DM's other end. */
  userInstall?: boolean;
}

export type Who = Person & { locale?: string };

interface Discord {
  commands: Commands;
  servers: Servers;
  messages: Messages;
  send: (act: Act) => Promise<Answer>;
}

export class NothingSent extends Error {}

/** Somebody at Discord's client, in one channel. */
export class User {
  readonly id: string;
  readonly name: string;
  /** The language of their client. */
  locale: string;
  readonly #person: Person;
  readonly #channel: Channel | undefined;
  /** A menu goes on showing the last pick until its message is updated. */
  readonly #picks = new WeakMap<Message, Record<string, readonly string[]>>();

  constructor(
    { locale = 'en-GB', ...person }: Who,
    private readonly place: Place,
    private readonly discord: Discord,
  ) {
    this.id = person.id;
    this.name = person.name;
    this.locale = locale;
    this.#person = person;
    if (place.guildId === undefined) return;
    const server = discord.servers.get(place.guildId);
    server.setMember(person);
    const changes = place.thread ? { type: 'thread' as const } : {};
    this.#channel = server.setChannel(place.channelId ?? server.id, changes);
  }

  commands(): Command[] {
    return this.discord.commands.offered(this.#invoker());
  }

  /** A subcommand's name is written as it is typed: `cup start`. */
  async command(name: string, options: OptionValues = {}): Promise<Answer> {
    const data = invocation(this.#find(name), options, this.#resolved());
    return this.#act(`used /${name}`, { type: InteractionType.command, data, name });
  }

  /** What the bot suggests while `typed` stands in `option`. */
  async autocomplete(
    name: string,
    option: string,
    typed: string,
    others: OptionValues = {},
  ): Promise<Choice[]> {
    const data = invocation(
      this.#find(name),
      { ...others, [option]: typed },
      this.#resolved(),
      option,
    );
    return (await this.#act(`typed in /${name}`, { type: InteractionType.autocomplete, data }))
      .choices;
  }

  async press(message: Message, label: Label): Promise<Answer> {
    const buttons = componentsOf(message).filter(({ value }) => value === undefined);
    return this.pressId(message, find(buttons, label).customId);
  }

  async pick(message: Message, label: Label): Promise<Answer> {
    const items = componentsOf(message).filter(({ value }) => value !== undefined);
    const { customId, value = '' } = find(items, label);
    return this.choose(message, customId, [value]);
  }

  /** Uses the message's first select of users, roles or channels. No ids clears it. */
  async select(message: Message, kind: Pickable, ...ids: string[]): Promise<Answer> {
    const menu = selectsOf(message).find((it) => it.type !== 3 && PICKERS[it.type] === kind);
    if (!menu) throw new Error(`That message has no ${kind} select.`);
    return this.choose(message, menu.custom_id, ids);
  }

  /** Sets a select as a client does, which sends nothing if that changes nothing. */
  async choose(pressed: Message, customId: string, values: readonly string[]): Promise<Answer> {
    const menu = selectsOf(pressed).find((it) => it.custom_id === customId && !it.disabled);
    if (!menu) throw new Error(`That message has no select ${customId} to use.`);
    const resolved = this.#resolved();
    checkChosen(menu, values, resolved);
    const current = this.discord.messages.current(pressed);
    const picks = this.#picks.get(current) ?? {};
    if (String((picks[customId] ?? presetOf(menu)).toSorted()) === String(values.toSorted())) {
      throw new NothingSent('The menu already shows that, so Discord sends nothing.');
    }
    const data = {
      custom_id: customId,
      component_type: menu.type,
      values,
      resolved: resolved.json(),
    };
    const answer = await this.#act(`chose in ${customId}`, {
      type: InteractionType.component,
      data,
      pressed,
    });
    this.#picks.set(current, { ...picks, [customId]: values });
    return answer;
  }

  /** Sends a button's or a string select's custom_id, whether the message holds it or not. */
  async pressId(pressed: Message, customId: string, values?: readonly string[]): Promise<Answer> {
    const data = { custom_id: customId, component_type: values ? 3 : 2, values };
    return this.#act(`pressed ${customId}`, { type: InteractionType.component, data, pressed });
  }

  async submit(opened: Answer, choice?: Label): Promise<Answer> {
    if (choice === undefined) return this.submitEntries(opened, {});
    const choices = inputsOf(opened).flatMap((input) =>
      'options' in input
        ? input.options.map(({ label, value }) => ({ label, value, customId: input.custom_id }))
        : [],
    );
    const { customId, value } = find(choices, choice);
    return this.submitEntries(opened, { [customId]: [value] });
  }

  /** Types into a modal's first text box, and submits it. */
  async type(opened: Answer, text: string): Promise<Answer> {
    const box = inputsOf(opened).find(({ type }) => type === 4);
    if (!box) throw new Error('That answer opened no text box.');
    return this.submitEntries(opened, { [box.custom_id]: [text] });
  }

  /** Submits a modal with the inputs of these labels changed. */
  async fill(opened: Answer, answers: Readonly<Record<string, Filled>>): Promise<Answer> {
    const parts = (opened.modal?.components ?? []).filter((part) => part.type === 18);
    const entries = Object.entries(answers).map(([label, answer]) => {
      const { component } = find(parts, label);
      return [component.custom_id, valuesOf(component, answer)] as const;
    });
    return this.submitEntries(opened, Object.fromEntries(entries));
  }

  async submitEntries(
    { modal, pressed }: Pick<Answer, 'modal' | 'pressed'>,
    entries: Entries,
  ): Promise<Answer> {
    if (!modal) throw new Error('That answer opened no modal.');
    const data = submission(modal, entries, this.#resolved());
    return this.#act(`submitted ${modal.custom_id}`, {
      type: InteractionType.submit,
      data,
      pressed,
    });
  }

  #find(name: string): Command {
    const command = this.commands().find((it) => it.name === name);
    if (!command) throw new Error(`There is no /${name} command here.`);
    return command;
  }

  #resolved(): Resolved {
    return new Resolved(this.#invoker(), this.discord.servers);
  }

  #invoker(): Invoker {
    const channel = this.#channel?.server.channels.get(this.#channel.id) ?? this.#channel;
    return {
      person: channel?.server.members.get(this.id) ?? this.#person,
      locale: this.locale,
      channelId: channel?.id ?? this.place.channelId ?? this.id,
      channel,
      userInstall: this.place.userInstall ?? false,
    };
  }

  #act(summary: string, act: Omit<Act, 'summary' | 'invoker'>): Promise<Answer> {
    return this.discord.send({
      ...act,
      summary: `${this.name} ${summary}`,
      invoker: this.#invoker(),
    });
  }
}
