import { ApplicationIntegrationType, Events, type Interaction } from 'discord.js';
import { eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { cups } from '../../db/schema/cups.ts';
import { removals } from '../../db/schema/installation.ts';
import { modActions } from '../../db/schema/moderation.ts';
import { nicknames } from '../../db/schema/players.ts';
import { servers } from '../../db/schema/servers.ts';
import { scrubLog } from '../../db/scrub.ts';
import type { BotServices, Feature } from '../../discord/feature.ts';
import { DAY_MS } from '../../sessions/records/days.ts';

/** A server that has the bot back within this time has lost nothing. */
const KEPT_DAYS = 30;

/** discord.js keeps a server that is in an outage in its cache, so only a removal is missing from it. */
const hasBot = ({ client }: BotServices, guild: string): boolean => client.guilds.cache.has(guild);

/** With `afresh`, the 30 days begin again. */
function noteRemovals(services: BotServices, guilds: () => string[], afresh = false): void {
  const { db, writer, now, log } = services;
  writer
    .write(() => {
      for (const guild of guilds().filter((each) => !hasBot(services, each))) {
        if (afresh) db.delete(removals).where(eq(removals.guild, guild)).run();
        db.insert(removals).values({ guild, at: now() }).onConflictDoNothing().run();
      }
    })
    // The next start finds them again.
    .catch((err: unknown) => log.warn({ err }, 'Could not note a removal from a server'));
}

/**
 * Commands also work where the bot is no member. A server that added only the commands keeps its data
 * while it uses them. One that a player's own install visits loses its nicknames as if it had removed the bot.
 */
function noteUse(
  services: BotServices,
  { guildId, authorizingIntegrationOwners }: Interaction,
): void {
  if (guildId === null || hasBot(services, guildId)) return;
  const installed =
    authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined;
  noteRemovals(services, () => [guildId], installed);
}

const storedServers = (db: Database): string[] =>
  [servers, nicknames, modActions, cups].flatMap((table) =>
    db
      .selectDistinct({ guild: table.guild })
      .from(table)
      .all()
      .map(({ guild }) => guild),
  );

function eraseServer(services: BotServices, guild: string): void {
  const { db, features } = services;
  for (const feature of features) feature.eraseServer?.(services, guild);
  for (const table of [servers, nicknames, removals])
    db.delete(table).where(eq(table.guild, guild)).run();
}

async function settleRemovals(services: BotServices): Promise<void> {
  const { db, writer, now, log } = services;
  for (const { guild, at: since } of db.select().from(removals).all()) {
    if (hasBot(services, guild)) {
      await writer.write(() => db.delete(removals).where(eq(removals.guild, guild)).run());
    } else if (now() - since >= KEPT_DAYS * DAY_MS) {
      await writer.write(() => eraseServer(services, guild));
      scrubLog(db);
      log.info(
        { guild },
        `Deleted the settings and nicknames of a server, ${KEPT_DAYS} days after the bot left it`,
      );
    }
  }
}

/** Forgets a server that the bot is no longer in. Players keep their games. */
export const removal: Feature = {
  listen(services) {
    const { client, db } = services;
    client.on(Events.GuildDelete, ({ id }) => noteRemovals(services, () => [id]));
    client.on(Events.GuildCreate, () => services.wake('removals'));
    client.on(Events.InteractionCreate, (interaction) => noteUse(services, interaction));
    // Discord sends no event for a removal while the bot was stopped.
    client.once(Events.ClientReady, () => noteRemovals(services, () => storedServers(db)));
  },
  jobs: { removals: settleRemovals },
};
