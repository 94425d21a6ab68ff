import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  ApplicationCommandOptionType as OptionType,
  PermissionsBitField,
  Routes,
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  type Client,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandBody,
  type LocalizationMap,
  type REST,
} from 'discord.js';
import { eq } from 'drizzle-orm';
import { commandServers } from '../db/schema/installation.ts';
import type { CommandOption } from '../engine/options.ts';
import { languageOf, translate, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import { ENGLISH } from '../i18n/translator.ts';
import { isNoAccess } from './api-errors.ts';
import type { BotServices, Command } from './feature.ts';
import { POST_CHANNEL_TYPES } from './render.ts';

/** A text in English, and under each of Discord's locales that has a catalogue. */
function localized(said: CatalogueMessage): [string, LocalizationMap | undefined] {
  const others = Object.values(Locale).filter((locale) => languageOf(locale) !== ENGLISH);
  const texts = others.map((locale) => [locale, translate(languageOf(locale), said)] as const);
  return [translate(ENGLISH, said), texts.length > 0 ? Object.fromEntries(texts) : undefined];
}

function described(said: CatalogueMessage): {
  description: string;
  description_localizations?: LocalizationMap;
} {
  const [description, description_localizations] = localized(said);
  return { description, description_localizations };
}

function optionBody(option: CommandOption): APIApplicationCommandBasicOption {
  const common = { name: option.name, required: option.required, ...described(option.description) };
  switch (option.kind) {
    case 'boolean':
      return { ...common, type: OptionType.Boolean };
    case 'user':
      return { ...common, type: OptionType.User };
    case 'role':
      return { ...common, type: OptionType.Role };
    case 'channel':
      return {
        ...common,
        type: OptionType.Channel,
        channel_types: [...POST_CHANNEL_TYPES],
      };
    case 'text':
      return {
        ...common,
        type: OptionType.String,
        max_length: option.maxLength,
        ...(option.autocomplete && { autocomplete: true }),
      };
    case 'integer':
      return { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
    case 'choice': {
      const choices = option.choices.map(({ label, value }) => {
        const [name, name_localizations] = localized(label);
        return { name, name_localizations, value };
      });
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

const SERVERS_ONLY = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

const commandBodies = (commands: Command[], global: boolean): CommandBody[] =>
  commands.map(({ name, description, options, permissions }) => ({
    type: ApplicationCommandType.ChatInput,
    name,
    ...described(description),
    // Discord can only ask for all of several, so a command for any of several is shown to everyone.
    default_member_permissions:
      permissions?.length === 1 ? String(PermissionsBitField.resolve(permissions)) : undefined,
    options: options.map(optionBody),
    ...(global && (permissions === undefined ? EVERYWHERE : SERVERS_ONLY)),
  }));

/** What the bot sets of a list of commands, less the ids and defaults that Discord adds or drops. */
function essence(commands: (CommandBody | APIApplicationCommand)[], global: boolean): unknown {
  const keys = ['name', 'description', 'type', 'options', 'required', 'choices', 'value'];
  keys.push(
    'min_value',
    'max_value',
    'max_length',
    'autocomplete',
    'channel_types',
    'default_member_permissions',
  );
  keys.push('name_localizations', 'description_localizations', ...Object.values(Locale));
  keys.push(...(global ? Object.keys(EVERYWHERE) : []));
  // Without `id`, which is also the locale of Indonesian.
  const sorted = commands
    .map((command) => ({ ...command, id: undefined }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify(sorted, keys), (_, value: unknown) =>
    [false, null, [], {}].some((unset) => isDeepStrictEqual(value, unset)) ? undefined : value,
  );
}

/** Leaves one scope holding the bot's commands, or none. Says whether it had to write. */
async function setCommands(
  rest: REST,
  application: string,
  guild: string | undefined,
  commands: Command[],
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
  const bodies = commandBodies(commands, global);
  if (isDeepStrictEqual(essence(ours, global), essence(bodies, global))) return false;
  await rest.put(route, { body: [...bodies, ...kept] });
  return true;
}

/** A bot in more servers than this checks only those it remembers registering in. */
const SWEPT_SERVERS = 25;

/**
 * Registers in one server or globally, and clears any other server's copy. Global commands are never
 * cleared: every other server would lose them, and its own settings for them.
 */
export async function registerCommands(
  client: Client<true>,
  { db, writer, features }: BotServices,
  guild: string | undefined,
): Promise<boolean> {
  const set = (scope: string | undefined): Promise<boolean> =>
    setCommands(
      client.rest,
      client.application.id,
      scope,
      scope === guild ? features.flatMap(({ commands = [] }) => commands) : [],
    );
  const changed = await set(guild);
  if (guild !== undefined) {
    await writer.write(() =>
      db.insert(commandServers).values({ guild }).onConflictDoNothing().run(),
    );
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
