import {
  ApplicationIntegrationType,
  DiscordAPIError,
  Routes,
  type APIApplication,
  type REST,
} from 'discord.js';
import { sqliteCode } from '../db/errors.ts';
import { isNoAccess } from '../discord/api-errors.ts';
import type { BotServices } from '../discord/feature.ts';
import { inviteLink } from '../discord/permissions.ts';
import { registerCommands, type Application } from '../discord/register.ts';
import { commandsRefused, notConnected } from './discord-errors.ts';
import { SetupError } from './setup-error.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** Reads the application's settings in the developer portal, and refuses those it cannot work with. */
async function checkApplication(rest: REST): Promise<Application> {
  const {
    id,
    interactions_endpoint_url: endpoint,
    integration_types_config: installs = { [GuildInstall]: {} },
  } = (await rest.get(Routes.currentApplication()).catch((error: unknown) => {
    throw notConnected(error);
  })) as APIApplication;
  if (endpoint) {
    throw new SetupError(
      'The application has an Interactions Endpoint URL, so Discord would send every command there and the bot would hear nothing. Empty it in the developer portal, under General Information.',
    );
  }
  if (!(GuildInstall in installs)) {
    throw new SetupError(
      'The application cannot be added to servers. Tick Guild Install in the developer portal, under Installation.',
    );
  }
  return { id, userInstall: UserInstall in installs };
}

/** Checks the application and registers its commands, all without a login. */
export async function setUpApplication(
  services: BotServices,
  guild: string | undefined,
): Promise<Application & { registered: boolean }> {
  const application = await checkApplication(services.client.rest);
  if (!application.userInstall && guild === undefined) {
    services.log.warn(
      'User Install is not ticked, so the commands are registered for servers only. To let people add them to their own accounts, tick it in the developer portal, under Installation, and start again',
    );
  }
  try {
    return { ...application, registered: await registerCommands(services, application, guild) };
  } catch (error) {
    if (sqliteCode(error)) throw error;
    if (guild !== undefined && isNoAccess(error)) {
      throw new SetupError(
        `DISCORD_GUILD_ID: the bot is in no server with the id ${guild}. Correct it, empty it, or invite the bot: ${inviteLink(application.id)}`,
      );
    }
    throw error instanceof DiscordAPIError ? commandsRefused(error) : notConnected(error);
  }
}
