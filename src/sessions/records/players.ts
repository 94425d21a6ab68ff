import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { statement, type Database } from '../../db/database.ts';
import { nicknames, playerData, players } from '../../db/schema/players.ts';
import type { Game } from '../../engine/game.ts';
import { findServer } from './servers.ts';

export interface Player {
  id: string;
  name: string;
  /** What the server that they are in calls them, if that differs. */
  nickname?: string;
}

/** Standings show a name, because a mention of someone a phone has not seen shows a number. */
export function rememberPlayer(
  db: Database,
  { id, name, nickname }: Player,
  guild: string | null,
): void {
  const known = guild === null ? { name } : { name, zone: findServer(db, guild)?.zone ?? 'UTC' };
  db.insert(players)
    .values({ id, ...known })
    .onConflictDoUpdate({ target: players.id, set: known })
    .run();
  if (guild === null) return;
  db.delete(nicknames)
    .where(and(eq(nicknames.player, id), eq(nicknames.guild, guild)))
    .run();
  if (nickname !== undefined)
    db.insert(nicknames).values({ player: id, guild, name: nickname }).run();
}

/** The stored name of a player in a server, as part of a query. */
export const shownName = (player: SQLWrapper, guild: SQLWrapper): SQL<string> =>
  sql`coalesce((select name from nicknames as n where n.player = ${player} and n.guild = ${guild}),
    (select name from players as p where p.id = ${player}))`;

/** Undefined for someone who has never played, or has deleted their data. */
export const storedName = (
  db: Database,
  player: string,
  guild: string | null,
): string | undefined =>
  db.get<{ name: string | null }>(sql`select ${shownName(sql`${player}`, sql`${guild}`)} as name`)
    .name ?? undefined;

export type Preferences = Pick<typeof players.$inferSelect, 'language' | 'unicode' | 'zone'>;

const selectPreferences = statement((db) =>
  db
    .select({ language: players.language, unicode: players.unicode, zone: players.zone })
    .from(players)
    .where(eq(players.id, sql.placeholder('player')))
    .prepare(),
);

export const preferencesOf = (db: Database, player: string): Preferences =>
  selectPreferences(db).get({ player }) ?? { language: null, unicode: false, zone: 'UTC' };

export function setPreferences(db: Database, player: string, changes: Partial<Preferences>): void {
  db.update(players).set(changes).where(eq(players.id, player)).run();
}

export const readPlayerData = (db: Database, player: string, game: Game): unknown =>
  game.extras.playerData?.read(
    db
      .select({ data: playerData.data })
      .from(playerData)
      .where(and(eq(playerData.player, player), eq(playerData.game, game.id)))
      .get()?.data,
  );

export function writePlayerData(db: Database, player: string, game: Game, data: unknown): void {
  db.insert(playerData)
    .values({ player, game: game.id, data })
    .onConflictDoUpdate({ target: [playerData.player, playerData.game], set: { data } })
    .run();
}
