import { oneOf } from '../../i18n/english.ts';
import { OptionType, type CommandOption } from './command-limits.ts';
import type { Command } from './commands.ts';
import { BOT } from './ids.ts';
import { partialChannelJson, partialMemberJson } from './server-json.ts';
import { accountOf, CHANNEL_TYPES, type Servers } from './servers.ts';
import { appPermissions, type Seat } from './whereabouts.ts';

type Value = string | number | boolean;

/** A user or a channel is given by its id, or as anything that has one. */
export type OptionValues = Readonly<Record<string, Value | { id: string } | undefined>>;

type Resolved = Partial<Record<'users' | 'members' | 'channels', Record<string, object>>>;

/** What an option asks for, when `value` is not that. */
function unmet(option: CommandOption, value: Value): string | undefined {
  const { type, choices, min_value = -Infinity, max_value = Infinity } = option;
  if (choices) {
    const known = choices.some((choice) => choice.value === value);
    return known ? undefined : oneOf(choices.map(({ name }) => name));
  }
  if (type === OptionType.boolean) return typeof value === 'boolean' ? undefined : 'True or False';
  if (type === OptionType.integer) {
    if (typeof value !== 'number' || !Number.isSafeInteger(value)) return 'a whole number';
    if (value < min_value) return `at least ${min_value}`;
    return value > max_value ? `at most ${max_value}` : undefined;
  }
  if (typeof value !== 'string') return 'text';
  const { min_length = 1, max_length = 6000 } = option;
  const { length } = Array.from(value);
  const fits = length >= min_length && length <= max_length;
  return fits ? undefined : `${min_length} to ${max_length} characters long`;
}

/** Builds an interaction's `data`. Throws for what Discord's client would not let a user send. */
export class Invocation {
  readonly #resolved: Resolved = {};

  constructor(
    private readonly command: Command,
    private readonly seat: Seat,
    private readonly servers: Servers,
  ) {}

  /** With `focused`, the user is still typing that option and others may be missing. */
  data(values: OptionValues, focused?: string): object {
    const { id, name, guild_id, options: declared = [] } = this.command;
    const stray = Object.keys(values).find((key) => !declared.some((it) => it.name === key));
    if (stray !== undefined) throw new Error(`/${name} has no option called ${stray}.`);
    const options = declared.flatMap((option) => {
      const given = values[option.name];
      const value = typeof given === 'object' ? given.id : given;
      const sent = { type: option.type, name: option.name, value };
      if (option.name === focused) {
        if (option.autocomplete) return { ...sent, focused: true };
        throw new Error(`The ${focused} option has no autocomplete.`);
      }
      if (value === undefined) {
        if (option.required && !focused) throw new Error(`/${name} needs its ${sent.name} option.`);
        return [];
      }
      const wanted = this.#take(option, value);
      if (wanted) throw new Error(`The ${option.name} option must be ${wanted}.`);
      return sent;
    });
    const resolved = Object.keys(this.#resolved).length > 0 ? this.#resolved : undefined;
    return { id, name, type: 1, guild_id, options: options.length ? options : undefined, resolved };
  }

  /** Says what the option asks for, when `value` is not that. */
  #take(option: CommandOption, value: Value): string | undefined {
    if (option.type === OptionType.user) return this.#takeUser(String(value));
    if (option.type === OptionType.channel) return this.#takeChannel(option, String(value));
    return unmet(option, value);
  }

  #takeUser(id: string): string | undefined {
    const { channel, person: self } = this.seat;
    const member = channel?.server.members.get(id);
    const present = [self, { id: BOT.id, name: BOT.username }].find((it) => it.id === id);
    const person = member ?? present ?? this.servers.person(id);
    if (!person) return 'a user';
    (this.#resolved.users ??= {})[id] = accountOf(person);
    if (channel && member) {
      const permissions = String(channel.server.permissionsIn(channel, id));
      (this.#resolved.members ??= {})[id] = { ...partialMemberJson(member), permissions };
    }
    return undefined;
  }

  #takeChannel({ channel_types }: CommandOption, id: string): string | undefined {
    const channel = this.seat.channel?.server.channel(id);
    if (!channel) return 'a channel of this server';
    if (channel_types?.includes(CHANNEL_TYPES[channel.type]) === false) {
      return 'another kind of channel';
    }
    (this.#resolved.channels ??= {})[id] = {
      ...partialChannelJson(channel),
      permissions: String(channel.server.permissionsIn(channel, this.seat.person.id)),
      app_permissions: appPermissions(channel),
    };
    return undefined;
  }
}
