import { DiscordAPIError, RateLimitError, Routes } from 'discord.js';
import { and, eq, lte, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { duels } from '../../db/schema/duels.ts';
import { audienceIn } from '../../discord/audience.ts';
import type { BotServices } from '../../discord/feature.ts';
import { settle } from './closing.ts';
import { getDuel, type Duel } from './duels.ts';
import { duelMessage } from './message.ts';

async function editMessage(services: BotServices, duel: Duel): Promise<void> {
  if (!duel.message) return;
  const { channel, message, language } = duel.message;
  const { content, embeds, components } = await duelMessage(
    audienceIn(services, duel.guild, language),
    duel,
  );
  try {
    await services.client.rest.patch(Routes.channelMessage(channel, message), {
      body: { content, embeds, components, allowed_mentions: { parse: [] } },
    });
  } catch (error) {
    // The message is gone or out of the bot's reach. If it is still there, a press redraws it.
    if (!(error instanceof DiscordAPIError)) throw error;
  }
}

/** Unless it has changed again since it was read. A duel that is nobody's any more is deleted. */
function markShown(db: Database, { id, unshown, challenger, opponent }: Duel): void {
  const unchanged = and(eq(duels.id, id), eq(duels.unshown, unshown));
  if (challenger === null && opponent === null) db.delete(duels).where(unchanged).run();
  else db.update(duels).set({ unshown: 0 }).where(unchanged).run();
}

/** Closes the duels whose time is up, and edits each message that is behind its duel. */
export async function updateDuels(services: BotServices, signal: AbortSignal): Promise<void> {
  const { db, writer, log, now } = services;
  const idsOf = (which: SQL | undefined): { id: number }[] =>
    db.select({ id: duels.id }).from(duels).where(which).all();

  for (const { id } of idsOf(and(sql`outcome is null`, lte(duels.expiresAt, now()))))
    await writer.write(() => settle(services, id));

  for (const { id } of idsOf(sql`unshown > 0`)) {
    if (signal.aborted) return;
    try {
      const duel = getDuel(db, id);
      await editMessage(services, duel);
      await writer.write(() => markShown(db, duel));
    } catch (err) {
      if (!(err instanceof RateLimitError))
        log.warn(
          { err, duel: id },
          "A duel's message could not be edited, and will be tried again",
        );
    }
  }
}
