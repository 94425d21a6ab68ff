import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  type Client,
  InteractionContextType,
  Routes,
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandBody,
} from 'discord.js';
import { eq } from 'drizzle-orm';
import type { CommandOption } from '../core/options.ts';
import { commandServers } from '../sessions/storage/schema.ts';
import type { Store } from '../sessions/store.ts';
import { COMMANDS } from './handlers/index.ts';

function optionBody(option: CommandOption): APIApplicationCommandBasicOption {
  const { name, description, required } = option;
  const common = { name, description, required };
  switch (option.kind) {
    case 'boolean':
      return { ...common, type: OptionType.Boolean };
    case 'text':
      return { ...common, type: OptionType.String, max_length: option.maxLength };
    case 'integer':
      return { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
    case 'choice': {
      const choices = option.choices.map(({ label, value }) => ({ name: label, value }));
      return { ...common, type: OptionType.String, choices };
    }
  }
}

/** Only a global command can be installed by a user or used in a DM. */
const EVERYWHERE = {
  integration_types: [
    ApplicationIntegrationType.GuildInstall,
    ApplicationIntegrationType.UserInstall,
  ],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
};

const commandBodies = (global: boolean): CommandBody[] =>
  COMMANDS.map(({ name, description, options }) => ({
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options: options.map(optionBody),
    ...(global ? EVERYWHERE : {}),
  }));

/** What the bot sets of a list of commands, less the ids and defaults that Discord adds or drops. */
function essence(commands: (CommandBody | APIApplicationCommand)[], global: boolean): unknown {
  const keys = ['name', 'description', 'type', 'options', 'required', 'choices', 'value'];
  keys.push('min_value', 'max_value', 'max_length', ...(global ? Object.keys(EVERYWHERE) : []));
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify(sorted, keys), (_, value: unknown) =>
    value === false || isDeepStrictEqual(value, []) ? undefined : value,
  );
}

/** Leaves one scope holding the bot's commands, or none. Says whether it had to write. */
async function setCommands(
  rest: REST,
  application: string,
  guild: string | undefined,
  wanted: boolean,
): Promise<boolean> {
  const global = guild === undefined;
  const route = global
    ? Routes.applicationCommands(application)
    : Routes.applicationGuildCommands(application, guild);
  const present = (await rest.get(route)) as APIApplicationCommand[];
  // Discord refuses a list that drops an Activity's entry point.
  const kept = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const ours = present.filter((command) => !kept.includes(command));
  const bodies = wanted ? commandBodies(global) : [];
  if (isDeepStrictEqual(essence(ours, global), essence(bodies, global))) return false;
  await rest.put(route, { body: [...bodies, ...kept] });
  return true;
}

/** A bot in more servers than this checks only those it remembers registering in. */
const SWEPT_SERVERS = 25;

/** The bot is not in that server, or there is none with that id. */
export const isNoAccess = (error: unknown): boolean =>
  error instanceof DiscordAPIError && [403, 404].includes(error.status);

/** Registers in one server or globally, and clears every other copy, which would show twice. */
export async function registerCommands(
  client: Client<true>,
  { db, writer }: Store,
  guild: string | undefined,
): Promise<boolean> {
  const set = (scope: string | undefined): Promise<boolean> =>
    setCommands(client.rest, client.application.id, scope, scope === guild);
  const changed = await set(guild);
  if (guild !== undefined) {
    await writer.write(() =>
      db.insert(commandServers).values({ guild }).onConflictDoNothing().run(),
    );
    await set(undefined);
  }
  const joined = client.guilds.cache.size <= SWEPT_SERVERS ? [...client.guilds.cache.keys()] : [];
  const remembered = db.select().from(commandServers).all();
  for (const other of new Set([...joined, ...remembered.map((row) => row.guild)])) {
    if (other === guild) continue;
    await set(other).catch((error: unknown) => {
      if (!isNoAccess(error)) throw error;
    });
    await writer.write(() =>
      db.delete(commandServers).where(eq(commandServers.guild, other)).run(),
    );
  }
  return changed;
}
