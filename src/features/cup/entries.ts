import { hash } from 'node:crypto';
import { and, desc, eq, getTableColumns } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { cupEntries, cups, spentCups } from '../../db/schema/cups.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Clock } from '../../sessions/clock.ts';
import { isBarred } from '../../sessions/records/bars.ts';
import { findSessions, type Session } from '../../sessions/session.ts';
import type { Cup, Round } from './cups.ts';
import { noteChange } from './posts.ts';

export type CupEntry = typeof cupEntries.$inferSelect;

export const findEntry = (db: Database, cup: number, player: string): CupEntry | undefined =>
  db
    .select()
    .from(cupEntries)
    .where(and(eq(cupEntries.cup, cup), eq(cupEntries.player, player)))
    .get();

/** From the latest cup back. */
export const entriesOf = (db: Database, player: string): { cup: Cup; entry: CupEntry }[] =>
  db
    .select({ cup: getTableColumns(cups), entry: getTableColumns(cupEntries) })
    .from(cupEntries)
    .innerJoin(cups, eq(cups.id, cupEntries.cup))
    .where(eq(cupEntries.player, player))
    .orderBy(desc(cups.closesAt), desc(cups.id))
    .all();

export function changeEntry(db: Database, id: number, changes: Partial<CupEntry>): void {
  db.update(cupEntries).set(changes).where(eq(cupEntries.id, id)).run();
}

export function enter(db: Database, cup: number, player: string): void {
  if (findEntry(db, cup, player)) return;
  db.insert(cupEntries).values({ cup, player }).run();
  noteChange(db, cup);
}

export const findRoundGame = (
  clock: Clock,
  { cup, round }: Round,
  player: string,
): Session | undefined =>
  findSessions(
    clock,
    and(eq(sessions.cup, cup), eq(sessions.round, round), eq(sessions.player, player)),
  )[0];

const markOf = (cup: number, player: string): string =>
  hash('sha256', `cup ${cup} ${player}`, 'base64url');

/** Whether the player had entered that cup, and has deleted their data since. */
export const hasSpentEntry = (db: Database, cup: number, player: string): boolean =>
  db
    .select()
    .from(spentCups)
    .where(and(eq(spentCups.cup, cup), eq(spentCups.mark, markOf(cup, player))))
    .get() !== undefined;

/** An entry in a closed cup stays without its player. One in a cup that is not yet scored goes. */
export function eraseEntries(db: Database, player: string): void {
  for (const { cup, entry } of entriesOf(db, player)) {
    if (cup.sealed)
      db.insert(spentCups)
        .values({ cup: cup.id, mark: markOf(cup.id, player) })
        .run();
    if (cup.sealed || cup.ending === 'cancelled')
      db.delete(cupEntries).where(eq(cupEntries.id, entry.id)).run();
    // Without its player, nothing else would keep such an entry out of the table.
    else if (entry.absent || isBarred(db, cup.guild, player))
      changeEntry(db, entry.id, { struck: true });
    noteChange(db, cup.id);
  }
}

export const exportEntries = (db: Database, player: string): Record<string, unknown>[] =>
  entriesOf(db, player).map(
    ({ cup: { id, guild, name, sealed }, entry: { struck, absent, rank, points, rounds } }) => ({
      cup: id,
      guild,
      name,
      struck,
      result: sealed ? null : { absent, rank, points, rounds },
    }),
  );
