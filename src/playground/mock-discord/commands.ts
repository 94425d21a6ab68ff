import { commandsBody, type CommandBody } from './command-limits.ts';
import { APPLICATION_ID, snowflake } from './ids.ts';
import { has } from './permissions.ts';
import { accepted, ApiError } from './api-error.ts';
import { contextOf, type Seat } from './whereabouts.ts';

const ENTRY_POINT = 4;

export type Command = CommandBody & { id: string; guild_id?: string };

/** Discord's copy leaves out a flag that is false and a list that is empty. */
const withoutBlanks = <T extends object>(item: T): T =>
  Object.fromEntries(
    Object.entries(item).filter(
      ([, value]) => value !== false && !(Array.isArray(value) && value.length === 0),
    ),
  ) as T;

/** Commands as Discord returns them unless it is asked for their localizations. */
export const inOneLanguage = (list: Command[]): unknown =>
  JSON.parse(JSON.stringify(list), (key, value: unknown) =>
    key.endsWith('_localizations') ? undefined : value,
  );

function mayUse(command: Command, { person, channel }: Seat): boolean {
  const asked = command.default_member_permissions;
  if (!channel || !asked || channel.server.openCommands.includes(command.name)) return true;
  const held = channel.server.permissionsIn(channel, person.id);
  const needed = BigInt(asked);
  // Asking for no permission at all keeps a command to administrators.
  return needed === 0n ? has(held, 'Administrator') : (held & needed) === needed;
}

export class Commands {
  readonly #lists = new Map<string | undefined, Command[]>();

  constructor(private readonly onChange?: () => void) {}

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
      throw new ApiError(400, 50240, 'A bulk update cannot remove the Entry Point command');
    }
    const list = wanted.map(({ integration_types, contexts, options = [], ...command }) => ({
      application_id: APPLICATION_ID,
      default_member_permissions: null,
      name_localizations: null,
      description_localizations: null,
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
    this.onChange?.();
    return list;
  }

  /** What the picker offers somebody. */
  offered(seat: Seat): Command[] {
    const { channel, userInstall } = seat;
    const global = this.list().filter(
      (it) =>
        it.integration_types?.includes(userInstall ? 1 : 0) &&
        (it.contexts?.includes(contextOf(seat)) ?? true),
    );
    const local = channel && !userInstall ? this.list(channel.server.id) : [];
    return [...local, ...global].filter((it) => it.type !== ENTRY_POINT && mayUse(it, seat));
  }
}
