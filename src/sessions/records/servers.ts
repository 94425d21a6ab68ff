import { eq, sql } from 'drizzle-orm';
import { statement, type Database } from '../../db/database.ts';
import { servers } from '../../db/schema/servers.ts';
import type { Game } from '../../engine/game.ts';
import { GAMES } from '../../games/registry.ts';

export type Server = typeof servers.$inferSelect;

const byGuild = statement((db) =>
  db
    .select()
    .from(servers)
    .where(eq(servers.guild, sql.placeholder('guild')))
    .prepare(),
);

export const findServer = (db: Database, guild: string | null): Server | undefined =>
  guild === null ? undefined : byGuild(db).get({ guild });

export const saveServer = (db: Database, values: typeof servers.$inferInsert): Server =>
  db
    .insert(servers)
    .values(values)
    .onConflictDoUpdate({ target: servers.guild, set: values })
    .returning()
    .get();

export const gamesOf = ({ without }: Pick<Server, 'without'>): Game[] =>
  GAMES.filter(({ id }) => !without.includes(id));
