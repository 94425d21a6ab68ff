import {
  and,
  count,
  eq,
  gt,
  isNotNull,
  isNull,
  lt,
  notInArray,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { cupEntries } from '../../db/schema/cups.ts';
import { notBarred } from '../../sessions/records/bars.ts';
import { paged, TABLE_PAGE, type Paged } from '../../sessions/records/tables.ts';
import type { Cup, Round } from './cups.ts';
import type { CupEntry } from './entries.ts';

// A closed cup's table. Points are stored, and places are counted among those still ranked.

export interface Standing extends CupEntry {
  place: number;
}

export const MEDALS = ['🥇', '🥈', '🥉'];

/** Of those who share the medals, this many are named and the rest are counted. */
const NAMED_WINNERS = 10;

const { id, player, rank, points } = cupEntries;

/** A cup's entries, but for the struck, the barred and those in `without`, who have left. */
export const rankedIn = (cup: Cup, without: string[] = []): SQL | undefined =>
  and(
    eq(cupEntries.cup, cup.id),
    eq(cupEntries.struck, false),
    or(isNull(player), and(notBarred(cup.guild, player), notInArray(player, without))),
  );

export const countEntries = (db: Database, which: SQL | undefined): number =>
  db.select({ entries: count() }).from(cupEntries).where(which).get()?.entries ?? 0;

const inOrder = (db: Database, which: SQL | undefined, limit: number, offset = 0): CupEntry[] =>
  db.select().from(cupEntries).where(which).orderBy(rank, id).limit(limit).offset(offset).all();

const withPlace = (db: Database, ranked: SQL | undefined, entry: CupEntry): Standing => ({
  ...entry,
  place: 1 + countEntries(db, and(ranked, lt(rank, entry.rank))),
});

/** Undefined for an entry that is not ranked. */
export function findStanding(
  db: Database,
  ranked: SQL | undefined,
  entry: number,
): Standing | undefined {
  const [found] = inOrder(db, and(ranked, eq(id, entry)), 1);
  return found && withPlace(db, ranked, found);
}

export const pageOfStandings = (
  db: Database,
  ranked: SQL | undefined,
  page: number,
): Paged<Standing> =>
  paged(countEntries(db, ranked), page, (offset) =>
    inOrder(db, ranked, TABLE_PAGE, offset).map((entry) => withPlace(db, ranked, entry)),
  );

/** Those who earn a medal, which takes at least one point. */
export function winnersOf(
  db: Database,
  ranked: SQL | undefined,
): { named: Standing[]; more: number } {
  const scored = and(ranked, gt(points, 0));
  const last = inOrder(db, scored, MEDALS.length).at(-1);
  const medalled = and(scored, sql`${rank} <= ${last?.rank ?? 0}`);
  const named = inOrder(db, medalled, NAMED_WINNERS).map((entry) => withPlace(db, ranked, entry));
  return { named, more: countEntries(db, medalled) - named.length };
}

/** The player of a round's best game that is still stored. Of several, the one who is higher in the cup. */
export function bestOf(
  db: Database,
  ranked: SQL | undefined,
  { round }: Round,
): string | undefined {
  const place = sql`${cupEntries.rounds} ->> ${`$[${round - 1}].place`}`;
  return (
    db
      .select({ player })
      .from(cupEntries)
      .where(and(ranked, isNotNull(player), isNotNull(place)))
      .orderBy(place, rank, id)
      .limit(1)
      .get()?.player ?? undefined
  );
}

/** As it was announced: those who had left by the close are passed over, and later leavers change nothing. */
export function medalOf(db: Database, cup: Cup, entry: CupEntry): string | undefined {
  if (cup.sealed || entry.struck || entry.points === 0) return undefined;
  const ahead = and(rankedIn(cup), eq(cupEntries.absent, false), lt(rank, entry.rank));
  return MEDALS[inOrder(db, ahead, MEDALS.length).length];
}

export const playersIn = (entries: CupEntry[]): string[] =>
  entries.flatMap((entry) => entry.player ?? []);
