import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { dailies } from '../../db/schema/dailies.ts';
import { newestRules, type Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { weekdayOf } from '../../sessions/records/days.ts';
import { seedOfDay } from '../../sessions/seeds/contest-seeds.ts';
import { firstClean } from '../../sessions/seeds/dealing.ts';
import type { Services } from '../../sessions/services.ts';

const pinnedDaily = (db: Database, game: Game, day: string): Setup | undefined =>
  db
    .select()
    .from(dailies)
    .where(and(eq(dailies.game, game.id), eq(dailies.day, day)))
    .get()?.setup;

function pinDaily({ db, secret }: Services, game: Game, day: string): Setup {
  const setup = firstClean(game, (attempt) =>
    newestRules(game).daily(seedOfDay(day, secret, attempt), weekdayOf(day)),
  );
  db.insert(dailies).values({ game: game.id, day, setup }).run();
  return setup;
}

/** A date's game. The first to ask fixes it, so no upgrade or new secret changes a day that has begun. */
export async function dealDaily(services: Services, game: Game, day: string): Promise<Setup> {
  const pinned = (): Setup | undefined => pinnedDaily(services.db, game, day);
  return pinned() ?? services.writer.write(() => pinned() ?? pinDaily(services, game, day));
}
