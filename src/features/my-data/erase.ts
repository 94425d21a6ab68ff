import { eq, inArray } from 'drizzle-orm';
import { spentDailies } from '../../db/schema/dailies.ts';
import { players } from '../../db/schema/players.ts';
import { scrubLog } from '../../db/scrub.ts';
import type { BotServices } from '../../discord/feature.ts';
import { daysOfOldMarks, markSpent } from '../../sessions/records/dailies.ts';

export async function erasePlayer(services: BotServices, player: string): Promise<void> {
  const { db, writer, features } = services;
  await writer.write(() => {
    markSpent(services, player);
    for (const feature of features) feature.personalData?.erase?.(services, player);
    // Every table of the player's own rows cascades from this one.
    db.delete(players).where(eq(players.id, player)).run();
  });
  scrubLog(db);
}

/** Deletes the marks that kept a deletion from earning a second try, once no zone deals their dailies. */
export async function dropOldMarks(services: BotServices): Promise<void> {
  const { db, writer } = services;
  const days = daysOfOldMarks(services);
  if (days.length === 0) return;
  await writer.write(() => db.delete(spentDailies).where(inArray(spentDailies.day, days)).run());
  scrubLog(db);
}
