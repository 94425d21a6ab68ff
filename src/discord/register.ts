import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  Locale,
  Routes,
  type APIApplicationCommand,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandBody,
  type REST,
  type RESTGetAPICurrentUserGuildsResult,
} from 'discord.js';
import { eq } from 'drizzle-orm';
import { commandServers } from '../db/schema/installation.ts';
import { isNoAccess } from './api-errors.ts';
import { availability, commandBody } from './command-bodies.ts';
import type { BotServices } from './feature.ts';

export interface Application {
  id: string;
  /** Whether User Install is ticked in the developer portal. */
  userInstall: boolean;
}

/** The fields that the bot sets on a command, an option or a choice. */
const FIELDS = [
  ...['name', 'description', 'type', 'default_member_permissions', 'options', 'required'],
  ...['choices', 'value', 'min_value', 'max_value', 'max_length', 'autocomplete', 'channel_types'],
  ...['name_localizations', 'description_localizations', ...Object.values(Locale)],
];
const GLOBAL_FIELDS = [...FIELDS, 'integration_types', 'contexts'];

/** A list of commands without the ids and defaults that Discord adds or drops. */
function comparable(commands: (CommandBody | APIApplicationCommand)[], global: boolean): unknown {
  // `id` would pass the filter, since it is also the locale of Indonesian.
  const sorted = commands
    .map((command) => ({ ...command, id: undefined }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify(sorted, global ? GLOBAL_FIELDS : FIELDS), (_, value: unknown) =>
    [false, null, [], {}].some((unset) => isDeepStrictEqual(value, unset)) ? undefined : value,
  );
}

/** Makes these the commands of one server, or the global ones. Says whether it had to write. */
async function setCommands(
  rest: REST,
  application: string,
  guild: string | undefined,
  bodies: CommandBody[],
): Promise<boolean> {
  const global = guild === undefined;
  const route = global
    ? Routes.applicationCommands(application)
    : Routes.applicationGuildCommands(application, guild);
  const present = (await rest.get(route, {
    query: new URLSearchParams({ with_localizations: 'true' }),
  })) as APIApplicationCommand[];
  // Discord refuses a list that drops an Activity's entry point.
  const kept = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const ours = present.filter((command) => !kept.includes(command));
  if (isDeepStrictEqual(comparable(ours, global), comparable(bodies, global))) return false;
  await rest.put(route, { body: [...bodies, ...kept] });
  return true;
}

/** A bot in more servers than this checks only those that it remembers registering in. */
const CHECKED_SERVERS = 25;

async function serversThatMayHoldCommands({ client, db }: BotServices): Promise<Set<string>> {
  const joined = (await client.rest.get(Routes.userGuilds(), {
    query: new URLSearchParams({ limit: String(CHECKED_SERVERS + 1) }),
  })) as RESTGetAPICurrentUserGuildsResult;
  const remembered = db.select().from(commandServers).all();
  return new Set([
    ...(joined.length <= CHECKED_SERVERS ? joined.map(({ id }) => id) : []),
    ...remembered.map(({ guild }) => guild),
  ]);
}

/**
 * Registers in one server or globally, and clears any other server's copy. Global commands are never
 * cleared: every other server would lose them, and its own settings for them. It needs no login, and
 * says whether the commands had changed.
 */
export async function registerCommands(
  services: BotServices,
  application: Application,
  guild: string | undefined,
): Promise<boolean> {
  const { client, db, writer, features } = services;
  const bodies = features
    .flatMap(({ commands = [] }) => commands)
    .map((command) => ({
      ...commandBody(command),
      ...(guild === undefined && availability(command, application.userInstall)),
    }));
  const changed = await setCommands(client.rest, application.id, guild, bodies);
  if (guild !== undefined) {
    await writer.write(() =>
      db.insert(commandServers).values({ guild }).onConflictDoNothing().run(),
    );
  }
  for (const other of await serversThatMayHoldCommands(services)) {
    if (other === guild) continue;
    await setCommands(client.rest, application.id, other, []).catch((error: unknown) => {
      if (!isNoAccess(error)) throw error;
    });
    await writer.write(() =>
      db.delete(commandServers).where(eq(commandServers.guild, other)).run(),
    );
  }
  return changed;
}
