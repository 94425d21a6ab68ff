import type { Choice } from './command-limits.ts';
import type { Command, Commands } from './commands.ts';
import { submission, type Entries } from './entries.ts';
import { Kind, type Answer } from './exchange.ts';
import type { Act } from './interactions.ts';
import { Invocation, type OptionValues } from './invocation.ts';
import type { Input } from './limits.ts';
import { componentsOf, type Component, type Message } from './message.ts';
import type { Channel, Person, Servers } from './servers.ts';
import type { Seat } from './whereabouts.ts';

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
  send: (act: Act) => Promise<Answer>;
}

type Label = string | RegExp;

function find<T extends Partial<Component>>(controls: readonly T[], wanted: Label): T {
  const matches = (text: string | undefined): boolean =>
    text !== undefined && (typeof wanted === 'string' ? text === wanted : wanted.test(text));
  const found = controls.find((it) => !it.disabled && (matches(it.label) || matches(it.emoji)));
  if (found) return found;
  const labels = controls.map(({ emoji, label, disabled }) =>
    [emoji, label, disabled && '(disabled)'].filter(Boolean).join(' '),
  );
  throw new Error(`Cannot choose ${String(wanted)} among: ${labels.join(' | ')}`);
}

const inputsOf = ({ modal }: Answer): Input[] =>
  (modal?.components ?? []).flatMap((part) => (part.type === 18 ? part.component : []));

/** Somebody at Discord's client, in one channel. */
export class User {
  readonly id: string;
  readonly name: string;
  /** The language of their client. */
  locale: string;
  readonly #person: Person;
  readonly #channel: Channel | undefined;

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
    return this.discord.commands.offered(this.#seat());
  }

  async command(name: string, options: OptionValues = {}): Promise<Answer> {
    const data = this.#invoke(name).data(options);
    return this.#act(`used /${name}`, { type: Kind.command, data, name });
  }

  /** What the bot suggests while `typed` stands in `option`. */
  async autocomplete(
    name: string,
    option: string,
    typed: string,
    others: OptionValues = {},
  ): Promise<Choice[]> {
    const data = this.#invoke(name).data({ ...others, [option]: typed }, option);
    return (await this.#act(`typed in /${name}`, { type: Kind.autocomplete, data })).choices;
  }

  async press(message: Message, label: Label): Promise<Answer> {
    const buttons = componentsOf(message).filter(({ value }) => value === undefined);
    return this.pressId(message, find(buttons, label).customId);
  }

  async pick(message: Message, label: Label): Promise<Answer> {
    const items = componentsOf(message).filter(({ value }) => value !== undefined);
    const { customId, value = '' } = find(items, label);
    return this.pressId(message, customId, [value]);
  }

  async pressId(pressed: Message, customId: string, values?: readonly string[]): Promise<Answer> {
    const data = { custom_id: customId, component_type: values ? 3 : 2, values };
    return this.#act(`pressed ${customId}`, { type: Kind.component, data, pressed });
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

  async submitEntries(
    { modal, pressed }: Pick<Answer, 'modal' | 'pressed'>,
    entries: Entries,
  ): Promise<Answer> {
    if (!modal) throw new Error('That answer opened no modal.');
    const data = submission(modal, entries);
    return this.#act(`submitted ${modal.custom_id}`, { type: Kind.submit, data, pressed });
  }

  #invoke(name: string): Invocation {
    const command = this.commands().find((it) => it.name === name);
    if (!command) throw new Error(`There is no /${name} command here.`);
    return new Invocation(command, this.#seat(), this.discord.servers);
  }

  #seat(): Seat {
    const channel = this.#channel?.server.channel(this.#channel.id) ?? this.#channel;
    return {
      person: channel?.server.members.get(this.id) ?? this.#person,
      locale: this.locale,
      channelId: channel?.id ?? this.place.channelId ?? this.id,
      channel,
      userInstall: this.place.userInstall ?? false,
    };
  }

  #act(deed: string, act: Omit<Act, 'deed' | 'seat'>): Promise<Answer> {
    return this.discord.send({ ...act, deed: `${this.name} ${deed}`, seat: this.#seat() });
  }
}
