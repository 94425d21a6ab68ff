import { and, count, eq, notInArray, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { standings } from '../../db/schema/records.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { CatalogueMessage } from '../../i18n/bot-catalogue.ts';
import { notBarred } from './bars.ts';

// Pages of players in order of rank, for the leaderboard and for a share card's results.

/** A result takes two lines of a phone. */
export const TABLE_PAGE = 5;

export interface Placing {
  /** Players who tie share a place, and the next place is skipped. */
  place: number;
  player: string;
  summary: CatalogueMessage;
  assisted: boolean;
  /** They gave up, or have no points, which earns no medal. */
  scoreless: boolean;
}

export interface Paged<T> {
  entries: T[];
  page: number;
  pages: number;
  total: number;
}

export interface Table extends Paged<Placing> {
  /** The asker's, on whichever page it is. */
  own?: Placing;
}

export interface Asking {
  player: string;
  guild: string | null;
  page: number;
  /** Those who have left the server. */
  without?: string[];
}

export function paged<T>(
  total: number,
  asked: number,
  read: (offset: number) => T[],
  size = TABLE_PAGE,
): Paged<T> {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(asked, pages - 1);
  return { entries: read(page * size), page, pages, total };
}

type Ranked = typeof standings | typeof sessions;

export const countOf = (db: Database, from: Ranked, where: SQL | undefined): number =>
  db.select({ rows: count() }).from(from).where(where).get()?.rows ?? 0;

/** Leaves out those who are barred from the server, or have left it. */
export const stillRanked = (
  from: Ranked,
  { guild, without = [] }: Pick<Asking, 'guild' | 'without'>,
): SQL | undefined =>
  and(guild === null ? undefined : notBarred(guild, from.player), notInArray(from.player, without));

export interface TableRow extends Omit<Placing, 'place'> {
  rank: number | null;
  tiebreak: number | null;
}

/** `read` gives up to a page of the rows that a condition picks, in order of rank. */
export function rankedTable(
  db: Database,
  from: Ranked,
  which: SQL | undefined,
  asking: Asking,
  read: (where: SQL | undefined, offset: number) => TableRow[],
): Table {
  const scope = and(which, stillRanked(from, asking));
  const placed = ({ rank, tiebreak, ...row }: TableRow): Placing => ({
    ...row,
    place: 1 + countOf(db, from, and(scope, sql`(rank, tiebreak) < (${rank}, ${tiebreak})`)),
  });
  const [own] = read(and(scope, eq(from.player, asking.player)), 0);
  return {
    ...paged(countOf(db, from, scope), asking.page, (offset) => read(scope, offset).map(placed)),
    own: own && placed(own),
  };
}
