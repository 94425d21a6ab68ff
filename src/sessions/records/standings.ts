import { and, asc, count, desc, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { standings, tallies } from '../../db/schema/records.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Game } from '../../engine/game.ts';
import type { Result } from '../../engine/rules.ts';
import type { CatalogueMessage } from '../../i18n/bot-catalogue.ts';
import { msg } from '../../i18n/translator.ts';
import type { Session } from '../session.ts';
import { daysAfter, mondayOf } from './days.ts';
import { GIVEN_UP, summaryOf } from './given-up.ts';
import { shownName } from './players.ts';

export const PERIODS = ['today', 'yesterday', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** A result takes two lines of a phone. */
const PAGE = 5;

export interface Placing {
  /** Players who tie share a place, and the next place is skipped. */
  place: number;
  player: string;
  name: string;
  summary: CatalogueMessage;
  assisted: boolean;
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
}

const periodKey = (period: Period, day: string): string =>
  ({
    today: day,
    yesterday: daysAfter(day, -1),
    week: `week ${mondayOf(day)}`,
    month: `month ${day.slice(0, 7)}`,
    all: 'all',
  })[period];

/** A daily counts on its own day, in the server where it was started. */
export function enterDaily(db: Database, session: Session, result: Result): void {
  const { player, guild, game, day } = session;
  if (day === null || guild === null) return;
  const rows = PERIODS.filter((period) => period !== 'yesterday').map((period) => ({
    ...{ player, guild, game, period: periodKey(period, day), dailies: 1 },
    ...(period === 'today'
      ? { rank: result.rank[0], tiebreak: result.rank[1], summary: result.summary }
      : { rank: -result.points, tiebreak: 0 }),
  }));
  db.insert(standings)
    .values(rows)
    .onConflictDoUpdate({
      target: [standings.player, standings.guild, standings.game, standings.period],
      set: { rank: sql`rank + excluded.rank`, dailies: sql`dailies + 1` },
    })
    .run();
}

function paged<T>(total: number, asked: number, read: (offset: number) => T[]): Paged<T> {
  const pages = Math.max(1, Math.ceil(total / PAGE));
  const page = Math.min(asked, pages - 1);
  return { entries: read(page * PAGE), page, pages, total };
}

type Ranked = typeof standings | typeof sessions;

function countOf(db: Database, from: Ranked, where: SQL | undefined): number {
  return db.select({ rows: count() }).from(from).where(where).get()?.rows ?? 0;
}

interface Entry extends Omit<Placing, 'place'> {
  rank: number | null;
  tiebreak: number | null;
}

/** `read` gives up to a page of the rows that a condition picks, in order of rank. */
function table(
  db: Database,
  from: Ranked,
  scope: SQL | undefined,
  asking: Asking,
  read: (where: SQL | undefined, offset: number) => Entry[],
): Table {
  const placed = ({ rank, tiebreak, ...entry }: Entry): Placing => ({
    ...entry,
    place: 1 + countOf(db, from, and(scope, sql`(rank, tiebreak) < (${rank}, ${tiebreak})`)),
  });
  const [own] = read(and(scope, eq(from.player, asking.player)), 0);
  return {
    ...paged(countOf(db, from, scope), asking.page, (offset) => read(scope, offset).map(placed)),
    own: own && placed(own),
  };
}

export function standingsOf(
  db: Database,
  game: Game,
  period: Period,
  today: string,
  asking: Asking & { guild: string },
): Table {
  const scope = and(
    eq(standings.guild, asking.guild),
    eq(standings.game, game.id),

    eq(standings.period, periodKey(period, today)),
  );
  return table(db, standings, scope, asking, (where, offset) =>
    db
      .select({
        row: standings,
        name: shownName(sql`${standings}.player`, sql`${standings}.guild`),
      })
      .from(standings)
      .where(where)
      .orderBy(asc(standings.rank), asc(standings.tiebreak), asc(standings.player))
      .limit(PAGE)
      .offset(offset)
      .all()
      .map(({ row: { player, rank, tiebreak, summary, dailies }, name }) => ({
        ...{ player, name, rank, tiebreak, assisted: false },
        summary: summary
          ? summaryOf(game, summary)
          : msg('period-total', { points: 0 - rank, dailies }),
      })),
  );
}

/** What a leaderboard shows in a DM: the asker's dailies, latest first, wherever they began. */
export function ownDailies(
  db: Database,
  game: Game,
  period: Period,
  today: string,
  asking: Asking,
): Paged<{ day: string; summary: CatalogueMessage }> {
  const scope = and(
    eq(sessions.player, asking.player),
    eq(sessions.game, game.id),
    period === 'today' || period === 'yesterday'
      ? eq(sessions.day, periodKey(period, today))
      : gte(sessions.day, { week: mondayOf(today), month: today.slice(0, 7), all: '' }[period]),
    ne(sessions.status, 'live'),
  );
  return paged(countOf(db, sessions, scope), asking.page, (offset) =>
    db
      .select({ day: sql<string>`day`, summary: sessions.summary })
      .from(sessions)
      .where(scope)
      .orderBy(desc(sessions.day))
      .limit(PAGE)
      .offset(offset)
      .all()
      .map(({ day, summary }) => ({ day, summary: summaryOf(game, summary ?? GIVEN_UP.summary) })),
  );
}

/** The longest daily streaks still alive among those who played in a server yesterday. */
export function streaksIn(
  db: Database,
  guild: string,
  game: Game,
  today: string,
  most: number,
): { name: string; days: number }[] {
  const yesterday = daysAfter(today, -1);
  return db
    .select({
      name: shownName(sql`${standings}.player`, sql`${standings}.guild`),
      days: tallies.streak,
    })
    .from(standings)
    .innerJoin(
      tallies,
      and(
        eq(tallies.player, standings.player),
        eq(tallies.game, standings.game),
        eq(tallies.bucket, ''),
      ),
    )
    .where(
      and(
        eq(standings.guild, guild),
        eq(standings.game, game.id),
        eq(standings.period, yesterday),
        gte(tallies.streakDay, yesterday),
        gte(tallies.streak, 2),
      ),
    )
    .orderBy(desc(tallies.streak), asc(standings.player))
    .limit(most)
    .all();
}
