import { oneOf } from '../../core/english.ts';
import { APPLICATION_ID, snowflake } from './ids.ts';
import { commandsBody, type CommandBody, type CommandOption } from './limits.ts';
import { accepted, Refusal } from './refusal.ts';

const ENTRY_POINT = 4;

export type Command = CommandBody & { id: string; guild_id?: string };
export type OptionValues = Readonly<Record<string, string | number | boolean | undefined>>;

/** Discord's copy leaves out a flag that is false and a list that is empty. */
const withoutBlanks = <T extends object>(item: T): T =>
  Object.fromEntries(
    Object.entries(item).filter(
      ([, value]) => value !== false && !(Array.isArray(value) && value.length === 0),
    ),
  ) as T;

export class Commands {
  readonly #lists = new Map<string | undefined, Command[]>();

  /** The global commands, or one server's. */
  list(guildId?: string): Command[] {
    return this.#lists.get(guildId) ?? [];
  }

  replace(body: unknown, guildId?: string): Command[] {
    const wanted = accepted(commandsBody, body);
    const before = this.list(guildId);
    const hasEntryPoint = (list: CommandBody[]): boolean =>
      list.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(before) && !hasEntryPoint(wanted)) {
      throw new Refusal(400, 50240, 'A bulk update cannot remove the Entry Point command');
    }
    const list = wanted.map(({ integration_types, contexts, options = [], ...command }) => ({
      application_id: APPLICATION_ID,
      default_member_permissions: null,
      nsfw: false,
      ...withoutBlanks({ ...command, options: options.map(withoutBlanks) }),
      id: before.find(({ name }) => name === command.name)?.id ?? snowflake(),
      version: snowflake(),
      ...(guildId === undefined
        ? {
            dm_permission: true,
            integration_types: integration_types ?? [0 as const],
            contexts: contexts ?? null,
          }
        : { guild_id: guildId }),
    }));
    this.#lists.set(guildId, list);
    return list;
  }

  /** What the picker offers in a place. `install` and `context` are Discord's numbers. */
  offered(guildId: string | undefined, install: 0 | 1, context: 0 | 1 | 2): Command[] {
    const global = this.list().filter(
      (it) => it.integration_types?.includes(install) && (it.contexts?.includes(context) ?? true),
    );
    const local = guildId !== undefined && install === 0 ? this.list(guildId) : [];
    return [...local, ...global].filter(({ type }) => type !== ENTRY_POINT);
  }
}

/** What an option asks for, when `value` is not that. */
function unmet(option: CommandOption, value: string | number | boolean): string | undefined {
  const { type, choices, min_value = -Infinity, max_value = Infinity } = option;
  if (choices) {
    const known = choices.some((choice) => choice.value === value);
    return known ? undefined : oneOf(choices.map(({ name }) => name));
  }
  if (type === 5) return typeof value === 'boolean' ? undefined : 'True or False';
  if (type === 4) {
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

/** An interaction's `data`. Throws for what Discord's client would not let a user send. */
export function invocation(command: Command, values: OptionValues): object {
  const { id, name, guild_id, options: declared = [] } = command;
  const stray = Object.keys(values).find((key) => !declared.some((it) => it.name === key));
  if (stray !== undefined) throw new Error(`/${name} has no option called ${stray}.`);
  const options = declared.flatMap((option) => {
    const value = values[option.name];
    if (value === undefined) {
      if (option.required) throw new Error(`/${name} needs its ${option.name} option.`);
      return [];
    }
    const wanted = unmet(option, value);
    if (wanted) throw new Error(`The ${option.name} option must be ${wanted}.`);
    return { type: option.type, name: option.name, value };
  });
  return { id, name, type: 1, guild_id, options: options.length > 0 ? options : undefined };
}
