import { and, desc, eq, getTableColumns, isNull, ne, sql, type SQL } from 'drizzle-orm';
import type { SelectResultFields } from 'drizzle-orm/query-builders/select.types';
import { statement, type Database } from '../db/database.ts';
import { IS_LIVE, sessions } from '../db/schema/sessions.ts';
import type { Setup } from '../engine/rules.ts';
import type { MessageRef } from '../i18n/translator.ts';
import type { Clock } from './clock.ts';
import { modeOf, type Mode } from './modes.ts';
import { shownName } from './records/players.ts';
import { userError } from './user-error.ts';

// Every stored game that a feature gets has been through `show`, so no page can leak what is sealed.

const { seed, code, progress, summary, rank, tiebreak, ...rest } = getTableColumns(sessions);
// The state and the log are large, and are read only to play.
const { state, firstEnding, log, ...open } = rest;

/** What `show` needs of a row. */
export const SESSION_COLUMNS = {
  ...open,
  ...{ seed, code, progress, summary, rank, tiebreak },
  name: shownName(sql`${sessions}.player`, sql`${sessions}.guild`),
  playedOn: sql`${firstEnding} is not null`.mapWith(Boolean),
};

type Row = SelectResultFields<typeof SESSION_COLUMNS>;
type Secret = 'seed' | 'code' | 'progress' | 'summary' | 'rank' | 'tiebreak';

/** A stored game as it may be shown now. `playedOn` is set once its first ending has been undone. */
export interface Session extends Omit<Row, Secret> {
  mode: Mode;
  /** Null while its contest is open. */
  setup: (Setup & { code: string }) | null;
  /** It has ended, and its contest keeps the result back until the close. */
  resultSealed: boolean;
  /** Its first ending. Null before that, and while it is sealed. */
  result: { summary: MessageRef | null; rank: number; tiebreak: number } | null;
  /** Null while the result is sealed, which it would give away. */
  progress: MessageRef | null;
}

function sessionOf(row: Row, sealed: boolean): Session {
  const { seed, code, progress, summary, rank, tiebreak, ...session } = row;
  const mode = modeOf(row);
  const resultSealed = sealed && row.status !== 'live' && mode.contest?.sealsResult === true;
  return {
    ...session,
    mode,
    setup: sealed ? null : { edition: row.edition, options: row.options, seed, code },
    resultSealed,
    result: resultSealed || rank === null ? null : { summary, rank, tiebreak: tiebreak ?? 0 },
    progress: resultSealed ? null : progress,
  };
}

/** Removes what the game's mode still keeps secret. */
const show = (clock: Clock, row: Row): Session =>
  sessionOf(row, modeOf(row).contest?.isOpen(clock, row) ?? false);

const thisSession = eq(sessions.id, sql.placeholder('id'));

const byId = statement((db) =>
  db.select(SESSION_COLUMNS).from(sessions).where(thisSession).prepare(),
);

export function findSession(clock: Clock, id: number): Session | undefined {
  const row = byId(clock.db).get({ id });
  return row && show(clock, row);
}

export function getSession(clock: Clock, id: number): Session {
  const session = findSession(clock, id);
  if (!session) throw userError('game-gone');
  return session;
}

/** With nothing sealed, for the host's command line, which reads the database file itself. */
export function getUnsealed(db: Database, id: number): Session {
  const row = byId(db).get({ id });
  if (!row) throw userError('game-gone');
  return sessionOf(row, false);
}

/** The games that a condition picks, newest first. */
export const findSessions = (
  clock: Clock,
  where: SQL | undefined,
  { limit = -1, offset = 0 } = {},
): Session[] =>
  clock.db
    .select(SESSION_COLUMNS)
    .from(sessions)
    .where(where)
    .orderBy(desc(sessions.id))
    .limit(limit)
    .offset(offset)
    .all()
    .map((row) => show(clock, row));

export const liveSessionsOf = (clock: Clock, player: string): Session[] =>
  findSessions(clock, and(eq(sessions.player, player), IS_LIVE));

/** The seed, options and code, or a refusal that says when they open. */
export function openSetupOf({ setup, mode }: Session): NonNullable<Session['setup']> {
  if (!setup) throw userError(`sealed-${mode.name}`);
  return setup;
}

const modeColumns = statement((db) =>
  db
    .select({ day: open.day, duel: open.duel, cup: open.cup, votesNeeded: open.votesNeeded })
    .from(sessions)
    .where(thisSession)
    .prepare(),
);

export function findMode(db: Database, id: number): Mode | undefined {
  const row = modeColumns(db).get({ id });
  return row && modeOf(row);
}

export function changeSession(
  db: Database,
  id: number,
  changes: Partial<typeof sessions.$inferInsert>,
): void {
  db.update(sessions).set(changes).where(eq(sessions.id, id)).run();
}

/** The id as people see it, on replays and in `soulseed replay`. */
export const gameNumber = ({ id }: { id: number }): string => id.toString(36);

const anotherGame = statement((db) =>
  db
    .select({ id: sessions.id })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, sql.placeholder('player')),
        eq(sessions.game, sql.placeholder('game')),
        isNull(sessions.votesNeeded),
        ne(sessions.id, sql.placeholder('id')),
      ),
    )
    .prepare(),
);

export const isOnlyGameOfItsKind = (db: Database, { player, game, id }: Session): boolean =>
  anotherGame(db).get({ player, game, id }) === undefined;

/** For `load.ts` and `move.ts`. The state holds the seed, so only a game's own view may be given it. */
export const storedState = statement((db) =>
  db.select({ state, firstEnding }).from(sessions).where(thisSession).prepare(),
);

export const storedLog = statement((db) =>
  db.select({ log, seed }).from(sessions).where(thisSession).prepare(),
);
