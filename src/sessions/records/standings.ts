import { and, asc, count, desc, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import { counted } from '../../core/english.ts';
import type { Game } from '../../core/game.ts';
import type { Result } from '../../core/rules.ts';
import type { Session } from '../playing/session.ts';
import type { Database } from '../storage/database.ts';
import { IS_RANKED, players, sessions, standings } from '../storage/schema.ts';
import { mondayOf } from './days.ts';

export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE = 10;

export interface Placing {
  /** Players who tie share a place, and the next place is skipped. */
  place: number;
  player: string;
  name: string;
  summary: string;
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
  ({ today: day, week: `week ${mondayOf(day)}`, all: 'all' })[period];

/** A daily counts on its own day, in the server where it was started. */
export function enterDaily(db: Database, session: Session, result: Result): void {
  const { player, guild, game, edition, day } = session;
  if (day === null || guild === null) return;
  const rows = PERIODS.map((period) => ({
    ...{ player, guild, game, edition, period: periodKey(period, day), dailies: 1 },
    ...(period === 'today'
      ? { rank: result.rank[0], tiebreak: result.rank[1], summary: result.summary }
      : { rank: -result.points, tiebreak: 0 }),
  }));
  db.insert(standings)
    .values(rows)
    .onConflictDoUpdate({
      target: [
        standings.player,
        standings.guild,
        standings.game,
        standings.edition,
        standings.period,
      ],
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

export function leaderboard(
  db: Database,
  game: Game,
  period: Period,
  today: string,
  asking: Asking & { guild: string },
): Table {
  const scope = and(
    eq(standings.guild, asking.guild),
    eq(standings.game, game.id),
    eq(standings.edition, game.edition),
    eq(standings.period, periodKey(period, today)),
  );
  return table(db, standings, scope, asking, (where, offset) =>
    db
      .select({ row: standings, name: players.name })
      .from(standings)
      .innerJoin(players, eq(players.id, standings.player))
      .where(where)
      .orderBy(asc(standings.rank), asc(standings.tiebreak), asc(standings.player))
      .limit(PAGE)
      .offset(offset)
      .all()
      .map(({ row: { player, rank, tiebreak, summary, dailies }, name }) => ({
        ...{ player, name, rank, tiebreak, assisted: false },
        summary:
          summary ?? `${counted(0 - rank, 'point')} · ${counted(dailies, 'daily', 'dailies')}`,
      })),
  );
}

/** First attempts at one code in the asker's server; in a DM, the asker's own. */
export function seedResults(db: Database, { game, code }: Session, asking: Asking): Table {
  const whose =
    asking.guild === null
      ? and(eq(sessions.player, asking.player), eq(sessions.game, game))
      : eq(sessions.guild, asking.guild);
  const { player, rank, tiebreak, assisted } = sessions;
  return table(
    db,
    sessions,
    and(whose, eq(sessions.code, code), IS_RANKED),
    asking,
    (where, offset) =>
      db
        .select({
          player,
          rank,
          tiebreak,
          assisted,
          name: players.name,
          summary: sql<string>`summary`,
        })
        .from(sessions)
        .innerJoin(players, eq(players.id, player))
        .where(where)
        .orderBy(asc(rank), asc(tiebreak), asc(sessions.endedAt))
        .limit(PAGE)
        .offset(offset)
        .all(),
  );
}

/** What a leaderboard shows in a DM: the asker's dailies, latest first, wherever they began. */
export function ownDailies(
  db: Database,
  game: Game,
  period: Period,
  today: string,
  asking: Asking,
): Paged<{ day: string; summary: string }> {
  const scope = and(
    eq(sessions.player, asking.player),
    eq(sessions.game, game.id),
    gte(sessions.day, { today, week: mondayOf(today), all: '' }[period]),
    ne(sessions.status, 'live'),
  );
  return paged(countOf(db, sessions, scope), asking.page, (offset) =>
    db
      .select({ day: sql<string>`day`, summary: sql<string>`summary` })
      .from(sessions)
      .where(scope)
      .orderBy(desc(sessions.day))
      .limit(PAGE)
      .offset(offset)
      .all(),
  );
}
