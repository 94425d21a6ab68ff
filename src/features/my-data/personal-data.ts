import { setImmediate as breathe } from 'node:timers/promises';
import { count, eq, inArray } from 'drizzle-orm';
import { at, chunks } from '../../engine/lists.ts';
import { findSession, gameNumber, movesIn } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import type { Database } from '../../db/database.ts';
import {
  helped,
  nicknames,
  notebooks,
  players,
  pollVotes,
  sessions,
  standings,
  tallies,
  voters,
} from '../../db/schema.ts';
import { scrubLog } from '../../db/scrub.ts';
import { EXPORTS_AN_HOUR, type Services } from '../../sessions/services.ts';
import { duelsOf, isInOpenDuel, isOpen } from '../duel/duels.ts';
import { markSpent } from '../../sessions/records/dailies.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';

/** Games read between two turns of the event loop, which takes a few milliseconds. */
const SLICE = 40;

export const countGames = (db: Database, player: string): number =>
  db.select({ games: count() }).from(sessions).where(eq(sessions.player, player)).get()?.games ?? 0;

/** Every table but `sessions` that has a row for a player. */
const OWN_TABLES = { tallies, standings, notebooks, nicknames, helped, voters, pollVotes };

type Row = typeof sessions.$inferSelect;

/** A state holds its unseen map or its solution, so one that is still competing is left out. */
const isSealed = (services: Services, row: Row): boolean =>
  (row.day !== null && row.status === 'live') || isInOpenDuel(services, row);

function exported(services: Services, row: Row): string {
  const { state, log, ...session } = row;
  return JSON.stringify({
    ...session,
    id: gameNumber(row),
    moves: movesIn(log),
    state: isSealed(services, row) ? null : state,
  });
}

/** Every row that names the player, as pieces of one JSON text. Other players' presses run in between. */
export async function exportPlayer(services: Services, player: string): Promise<Buffer[]> {
  const { db, writer, exports, now } = services;
  const wait = exports.take(player, now());
  if (wait > 0)
    throw userError('exports-limit', { most: EXPORTS_AN_HOUR, minutes: Math.ceil(wait / 60_000) });
  const pieces = [Buffer.from('{"games": [\n')];
  const ids = db
    .select({ id: sessions.id })
    .from(sessions)
    .where(eq(sessions.player, player))
    .values()
    .flat() as number[];
  for (const slice of chunks(
    ids.sort((a, b) => a - b),
    SLICE,
  )) {
    await breathe();
    const rows = db.select().from(sessions).where(inArray(sessions.id, slice)).all();
    if (rows.length === 0) continue;
    pieces.push(
      Buffer.from(
        (pieces.length > 1 ? ',\n' : '') + rows.map((row) => exported(services, row)).join(',\n'),
      ),
    );
    await writer.write(() => {
      // Unless the player has deleted their data meanwhile.
      if (!findSession(db, at(rows, 0).id)) return;
      noteAssistance(db, player, ...rows.filter((row) => !isSealed(services, row)));
    });
  }
  pieces.push(Buffer.from('\n]'));
  for (const [name, table] of Object.entries(OWN_TABLES)) {
    await breathe();
    const rows = db.select().from(table).where(eq(table.player, player)).all();
    pieces.push(Buffer.from(`,\n"${name}": ${JSON.stringify(rows)}`));
  }
  // The seed of an open duel is for the Play button to tell.
  const fought = duelsOf(db, player).map((duel) =>
    isOpen(duel, now()) ? { ...duel, seed: null } : duel,
  );
  pieces.push(Buffer.from(`,\n"duels": ${JSON.stringify(fought)}`));
  const own = db.select().from(players).where(eq(players.id, player)).get() ?? null;
  return [...pieces, Buffer.from(`,\n"player": ${JSON.stringify(own)}}\n`)];
}

export async function deletePlayer(
  { db, writer }: Services,
  player: string,
  today: string,
): Promise<void> {
  await writer.write(() => {
    markSpent(db, player, today);
    // Every other table cascades from this one.
    db.delete(players).where(eq(players.id, player)).run();
  });
  scrubLog(db);
}
