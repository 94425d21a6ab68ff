import { and, asc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { IS_STANDING, standings } from '../../db/schema/records.ts';
import type { Game } from '../../engine/game.ts';
import type { Result } from '../../engine/rules.ts';
import { msg } from '../../i18n/translator.ts';
import type { Session } from '../session.ts';
import { mondayOf } from './days.ts';
import { isGivenUp, summaryOf } from './given-up.ts';
import { seasonOf } from './seasons.ts';
import {
  countOf,
  rankedTable,
  stillRanked,
  TABLE_PAGE,
  type Asking,
  type Placing,
  type Table,
  type TableRow,
} from './tables.ts';

/** A stored period: a day, a week, a month or a season. */
export type PeriodKey = string;

export const weekKey = (day: string): PeriodKey => `week ${mondayOf(day)}`;
export const monthKey = (day: string): PeriodKey => `month ${day.slice(0, 7)}`;
export const seasonKey = (season: number): PeriodKey => (season === 1 ? 'all' : `season ${season}`);

const longPeriods = (day: string, season: number): PeriodKey[] => [
  weekKey(day),
  monthKey(day),
  seasonKey(season),
];

/** A daily counts on its own date, in the server where it was started. */
export function enterDaily(
  db: Database,
  { player, guild, game, day }: Session,
  result: Result,
): void {
  if (day === null || guild === null) return;
  const season = seasonOf(db, guild);
  const whose = { player, guild, game, dailies: 1 };
  const [rank, tiebreak] = result.rank;
  db.insert(standings)
    .values([
      { ...whose, period: day, rank, tiebreak, summary: result.summary, season },
      ...longPeriods(day, season).map((period) => ({
        ...whose,
        period,
        rank: -result.points,
        tiebreak: 0,
      })),
    ])
    .onConflictDoUpdate({
      target: [standings.player, standings.guild, standings.game, standings.period],
      set: { rank: sql`rank + excluded.rank`, dailies: sql`dailies + 1` },
    })
    .run();
}

/** Takes a daily out of its server's standings, or puts it back. False if that changes nothing. */
export function setDailyStruck(
  db: Database,
  { player, guild, game, day }: Session,
  points: number,
  struck: boolean,
): boolean {
  if (day === null || guild === null) return false;
  const theirs = and(
    eq(standings.player, player),
    eq(standings.guild, guild),
    eq(standings.game, game),
  );
  const [row] = db
    .update(standings)
    .set({ dailies: Number(!struck) })
    .where(and(theirs, eq(standings.period, day), eq(standings.dailies, Number(struck))))
    .returning({ season: standings.season })
    .all();
  if (!row) return false;
  const change = struck ? -1 : 1;
  db.update(standings)
    .set({ rank: sql`rank - ${change * points}`, dailies: sql`dailies + ${change}` })
    .where(and(theirs, inArray(standings.period, longPeriods(day, row.season))))
    .run();
  return true;
}

const inTable = (guild: string, game: Game, period: PeriodKey): SQL | undefined =>
  and(
    eq(standings.guild, guild),
    eq(standings.game, game.id),
    eq(standings.period, period),
    IS_STANDING,
  );

const rowsOf = (
  db: Database,
  game: Game,
  where: SQL | undefined,
  limit: number,
  offset = 0,
): TableRow[] =>
  db
    .select()
    .from(standings)
    .where(where)
    .orderBy(asc(standings.rank), asc(standings.tiebreak), asc(standings.player))
    .limit(limit)
    .offset(offset)
    .all()
    .map(({ player, rank, tiebreak, summary, dailies, period }) => ({
      ...{ player, rank, tiebreak, assisted: false },
      ...(/^\d/.test(period)
        ? {
            scoreless: isGivenUp(summary),
            summary: summary ? summaryOf(game, summary) : msg('result-unreadable'),
          }
        : { scoreless: rank === 0, summary: msg('period-total', { points: 0 - rank, dailies }) }),
    }));

export const standingsOf = (
  db: Database,
  game: Game,
  period: PeriodKey,
  asking: Asking & { guild: string },
): Table =>
  rankedTable(db, standings, inTable(asking.guild, game, period), asking, (where, offset) =>
    rowsOf(db, game, where, TABLE_PAGE, offset),
  );

const MEDALS = 3;
const NAMED_A_MEDAL = 3;

export interface Podium {
  /** Each place that has a medal: its first few players, and how many more tie with them. */
  medals: { named: Placing[]; more: number }[];
  total: number;
}

export function podiumIn(
  db: Database,
  game: Game,
  period: PeriodKey,
  asking: Pick<Asking, 'without'> & { guild: string },
): Podium {
  const scope = and(inTable(asking.guild, game, period), stillRanked(standings, asking));
  const medals: Podium['medals'] = [];
  for (let place = 1; place <= MEDALS;) {
    const [first] = rowsOf(db, game, scope, 1, place - 1);
    if (!first || first.scoreless) break;
    const tie = and(scope, sql`(rank, tiebreak) = (${first.rank}, ${first.tiebreak})`);
    const named = rowsOf(db, game, tie, NAMED_A_MEDAL).map((row) => ({ ...row, place }));
    const tied = countOf(db, standings, tie);
    medals.push({ named, more: tied - named.length });
    place += tied;
  }
  return { medals, total: countOf(db, standings, scope) };
}
