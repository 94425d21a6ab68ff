import { oneOf } from '../../i18n/english.ts';
import { OptionType, SUBCOMMAND, type CommandOption } from './command-limits.ts';
import type { Command } from './commands.ts';
import type { Pickable, Resolved } from './resolved.ts';

type Value = string | number | boolean;

/** A user, a role or a channel is given by its id, or as anything that has one. */
export type OptionValues = Readonly<Record<string, Value | { id: string } | undefined>>;

const PICKED: Partial<Record<number, Pickable>> = {
  [OptionType.user]: 'user',
  [OptionType.role]: 'role',
  [OptionType.channel]: 'channel',
};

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

/**
 * A command interaction's `data`. Throws for what Discord's client would not let a user send.
 * With `focused`, the user is still typing that option and others may be missing.
 */
export function invocation(
  { id, name, guild_id, options: declared = [] }: Command,
  values: OptionValues,
  resolved: Resolved,
  focused?: string,
): object {
  const stray = Object.keys(values).find((key) => !declared.some((it) => it.name === key));
  if (stray !== undefined) throw new Error(`/${name} has no option called ${stray}.`);
  const given = declared.flatMap((option) => {
    const typed = values[option.name];
    const value = typeof typed === 'object' ? typed.id : typed;
    const sent = { type: option.type, name: option.name, value };
    if (option.name === focused) {
      if (option.autocomplete) return { ...sent, focused: true };
      throw new Error(`The ${focused} option has no autocomplete.`);
    }
    if (value === undefined) {
      if (option.required && !focused) throw new Error(`/${name} needs its ${sent.name} option.`);
      return [];
    }
    const kind = PICKED[option.type];
    const wanted = kind
      ? resolved.add(kind, String(value), option.channel_types)
      : unmet(option, value);
    if (wanted) throw new Error(`The ${option.name} option must be ${wanted}.`);
    return sent;
  });
  const [command, subcommand] = name.split(' ');
  const options = subcommand ? [{ type: SUBCOMMAND, name: subcommand, options: given }] : given;
  return {
    id,
    name: command,
    type: 1,
    guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: resolved.json(),
  };
}
