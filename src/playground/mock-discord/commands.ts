import { Application } from './application.ts';
import {
  commandsBody,
  SUBCOMMAND,
  type CommandBody,
  type CommandOption,
} from './command-limits.ts';
import { APPLICATION_ID, snowflake } from './ids.ts';
import { has } from './permissions.ts';
import { accepted, ApiError, InvalidBody } from './api-error.ts';
import { contextOf, type Invoker } from './invoker.ts';

const ENTRY_POINT = 4;

export type Registered = CommandBody & { id: string; guild_id?: string };

/** A line of the picker: a command, or a subcommand under a name such as `cup start`. */
export interface Command {
  id: string;
  guild_id?: string | undefined;
  name: string;
  description: string;
  options?: CommandOption[] | undefined;
}

function linesOf(command: Registered): Command[] {
  const { id, guild_id, name, options } = command;
  const subcommands = options?.filter((it) => it.type === SUBCOMMAND) ?? [];
  return subcommands.length > 0
    ? subcommands.map((it) => ({ ...it, id, guild_id, name: `${name} ${it.name}` }))
    : [{ ...command, options: options?.filter((it) => it.type !== SUBCOMMAND) }];
}

/** Discord's copy leaves out a false flag, an empty list and a localization equal to the default. */
function asStored<T>(list: T): T {
  return JSON.parse(
    JSON.stringify(list),
    function (this: Record<string, unknown>, key, value: unknown) {
      if (value === false || (key !== '' && Array.isArray(value) && value.length === 0))
        return undefined;
      if (!key.endsWith('_localizations') || !value) return value;
      const plain = this[key.replace('_localizations', '')];
      const others = Object.entries(value).filter(([, text]) => text !== plain);
      return others.length > 0 ? Object.fromEntries(others) : undefined;
    },
  ) as T;
}

/** Commands as Discord returns them unless it is asked for their localizations. */
export const inOneLanguage = (list: Registered[]): unknown =>
  JSON.parse(JSON.stringify(list), (key, value: unknown) =>
    key.endsWith('_localizations') ? undefined : value,
  );

function mayUse(command: Registered, { person, channel }: Invoker): boolean {
  const asked = command.default_member_permissions;
  if (!channel || !asked || channel.server.openCommands.includes(command.name)) return true;
  const held = channel.server.permissionsIn(channel, person.id);
  const needed = BigInt(asked);
  // Asking for no permission at all keeps a command to administrators.
  return needed === 0n ? has(held, 'Administrator') : (held & needed) === needed;
}

export class Commands {
  readonly #lists = new Map<string | undefined, Registered[]>();

  constructor(
    private readonly application = new Application(),
    private readonly onChange?: () => void,
  ) {}

  /** The global commands, or one server's. */
  list(guildId?: string): Registered[] {
    return this.#lists.get(guildId) ?? [];
  }

  replace(body: unknown, guildId?: string): Registered[] {
    const wanted = accepted(commandsBody, body);
    const before = this.list(guildId);
    const hasEntryPoint = (list: CommandBody[]): boolean =>
      list.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(before) && !hasEntryPoint(wanted)) {
      throw new ApiError(400, 50240, 'A bulk update cannot remove the Entry Point command');
    }
    const unticked = wanted.flatMap(({ integration_types }, i) =>
      guildId === undefined && integration_types?.includes(1) && !this.application.userInstall
        ? {
            path: `${i}.integration_types`,
            message: 'The application does not support user install',
          }
        : [],
    );
    if (unticked.length > 0) throw new InvalidBody(unticked);
    const list = asStored(wanted).map(({ integration_types, contexts, ...command }) => ({
      application_id: APPLICATION_ID,
      default_member_permissions: null,
      name_localizations: null,
      description_localizations: null,
      nsfw: false,
      ...command,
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
    this.onChange?.();
    return list;
  }

  /** What the picker offers somebody. */
  offered(invoker: Invoker): Command[] {
    const { channel, userInstall } = invoker;
    const global = this.list().filter(
      (it) =>
        it.integration_types?.includes(userInstall ? 1 : 0) &&
        (it.contexts?.includes(contextOf(invoker)) ?? true),
    );
    const local = channel && !userInstall ? this.list(channel.server.id) : [];
    return [...local, ...global]
      .filter((it) => it.type !== ENTRY_POINT && mayUse(it, invoker))
      .flatMap(linesOf);
  }
}
