import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { dailies } from '../../db/schema/dailies.ts';
import { today } from '../../discord/audience.ts';
import { board } from '../../discord/board/board.ts';
import type { Context } from '../../discord/feature.ts';
import { privately, type Reply } from '../../discord/reply.ts';
import { newestRules, type Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { findDaily, isSpent } from '../../sessions/records/dailies.ts';
import { endOfDay, GRACE_MS, weekdayOf } from '../../sessions/records/days.ts';
import { seedOfDay } from '../../sessions/seeds/contest-seeds.ts';
import { firstClean } from '../../sessions/seeds/dealing.ts';
import type { Services } from '../../sessions/services.ts';
import type { Session } from '../../sessions/session.ts';
import { allowStart, insertGame } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';

const pinnedDaily = (db: Database, game: Game, day: string): Setup | undefined =>
  db
    .select()
    .from(dailies)
    .where(and(eq(dailies.game, game.id), eq(dailies.day, day)))
    .get()?.setup;

/** The day's game. The first to ask fixes it, so no upgrade or new secret changes a day that has begun. */
export function pinDaily({ db, secret }: Services, game: Game, day: string): Setup {
  const pinned = pinnedDaily(db, game, day);
  if (pinned) return pinned;
  const setup = firstClean(game, (attempt) =>
    newestRules(game).daily(seedOfDay(day, secret, attempt), weekdayOf(day)),
  );
  db.insert(dailies).values({ game: game.id, day, setup }).run();
  return setup;
}

/** Starts today's game, or brings back the one try that the player has at it. */
export async function startDaily(context: Context, game: Game): Promise<Reply> {
  const { services, player, guild, zone } = context;
  const { db, writer, openings } = services;
  const day = today(context);
  const begun = (): Session | undefined => {
    if (isSpent(db, player.id, game.id, day)) throw userError('daily-spent');
    return findDaily(services, player.id, game.id, day);
  };
  const session = begun();
  if (session) return privately(board(context, session));

  allowStart(services, player);
  context.mayTakeLong('private');
  const setup =
    pinnedDaily(db, game, day) ?? (await writer.write(() => pinDaily(services, game, day)));
  const state = await openings.of({ player: player.id, lane: 'short' }, game, setup);
  const entry = { day, dueAt: endOfDay(day, zone) + GRACE_MS };
  return writer.write(() =>
    // Asked again, because a second request may have come in while this one waited.
    privately(
      board(
        context,
        begun() ??
          insertGame(services, { game, setup, player, guild, private: true, entry }, state),
      ),
    ),
  );
}
