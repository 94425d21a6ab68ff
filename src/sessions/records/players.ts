import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Game } from '../../engine/game.ts';
import { statement, type Database } from '../../db/database.ts';
import { rowByKey } from '../../db/rows.ts';
import { nicknames, notebooks, players } from '../../db/schema.ts';

export interface Player {
  id: string;
  name: string;
  /** What the server that they are in calls them, if that differs. */
  nickname?: string;
}

const { placeholder } = sql;

const upsertPlayer = statement((db) =>
  db
    .insert(players)
    .values({ id: placeholder('id'), name: placeholder('name') })
    .onConflictDoUpdate({
      target: players.id,
      set: { name: sql`excluded.name` },
      setWhere: sql`name <> excluded.name`,
    })
    .prepare(),
);

const thisNickname = and(
  eq(nicknames.player, placeholder('player')),
  eq(nicknames.guild, placeholder('guild')),
);
const dropNickname = statement((db) => db.delete(nicknames).where(thisNickname).prepare());
const addNickname = statement((db) =>
  db
    .insert(nicknames)
    .values({
      player: placeholder('player'),
      guild: placeholder('guild'),
      name: placeholder('name'),
    })
    .prepare(),
);

/** Standings show a name, because a mention of someone a phone has not seen shows a number. */
export function rememberPlayer(
  db: Database,
  { id, name, nickname }: Player,
  guild: string | null,
): void {
  upsertPlayer(db).run({ id, name });
  if (guild === null) return;
  dropNickname(db).run({ player: id, guild });
  if (nickname !== undefined) addNickname(db).run({ player: id, guild, name: nickname });
}

/** The stored name of a player in a server, as part of a query. */
export const shownName = (player: SQLWrapper, guild: SQLWrapper): SQL<string> =>
  sql`coalesce((select name from nicknames as n where n.player = ${player} and n.guild = ${guild}),
    (select name from players as p where p.id = ${player}))`;

export const storedName = (db: Database, player: string, guild: string | null): string =>
  db.get<{ name: string | null }>(sql`select ${shownName(sql`${player}`, sql`${guild}`)} as name`)
    .name ?? '';

export type Preferences = Pick<typeof players.$inferSelect, 'language' | 'unicode'>;

const selectPreferences = rowByKey(
  players,
  { language: players.language, unicode: players.unicode },
  players.id,
);

export const preferencesOf = (db: Database, player: string): Preferences =>
  selectPreferences(db)(player) ?? { language: null, unicode: false };

export function setPreferences(db: Database, player: string, preferences: Preferences): void {
  db.update(players).set(preferences).where(eq(players.id, player)).run();
}

const selectNotebook = statement((db) =>
  db
    .select({ notes: notebooks.notes })
    .from(notebooks)
    .where(
      and(eq(notebooks.player, placeholder('player')), eq(notebooks.game, placeholder('game'))),
    )
    .prepare(),
);

export const readPlayerData = (db: Database, player: string, game: Game): unknown =>
  game.extras.playerData?.read(selectNotebook(db).get({ player, game: game.id })?.notes);

const upsertNotebook = statement((db) =>
  db
    .insert(notebooks)
    .values({
      player: placeholder('player'),
      game: placeholder('game'),
      notes: placeholder('notes'),
    })
    .onConflictDoUpdate({
      target: [notebooks.player, notebooks.game],
      set: { notes: sql`excluded.notes` },
    })
    .prepare(),
);

export function writePlayerData(db: Database, player: string, game: Game, notes: unknown): void {
  upsertNotebook(db).run({ player, game: game.id, notes });
}
