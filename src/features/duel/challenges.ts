import { randomInt } from 'node:crypto';
import type { Database } from '../../db/database.ts';
import { duels } from '../../db/schema/duels.ts';
import type { Context } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { isBarred, refuseBarred } from '../../sessions/records/bars.ts';
import { HOUR_MS } from '../../sessions/records/days.ts';
import { rememberPlayer, type Player } from '../../sessions/records/players.ts';
import type { Coded } from '../../sessions/seeds/codes.ts';
import { DUEL_SEED, secretSeed } from '../../sessions/seeds/contest-seeds.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { bucketOf, gameById } from '../../sessions/seeds/setups.ts';
import type { Services } from '../../sessions/services.ts';
import type { Session } from '../../sessions/session.ts';
import { insertGame, refuseSealedSeed } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';
import { changeDuel, gamesOf, getDuel, isOpen, otherSide, sideOf, type Duel } from './duels.ts';

// Making a duel, and joining one.

const DUEL_MS = 48 * HOUR_MS;

/** Too long to find by trying seeds until one deals the board that is on show. */
export const newDuelSeed = (): string => secretSeed(DUEL_SEED);

export interface Challenge extends Coded {
  friendly: boolean;
  /** Null leaves the seat open to anyone. */
  opponent: string | null;
}

/** It does not give the reason, since a bar is between a member and the moderators. */
function refuseBarredRival(db: Database, guild: string | null, rival: string | null): void {
  if (rival !== null && isBarred(db, guild, rival)) throw userError('duel-unavailable');
}

/** Inside a transaction. Of the opponent it stores only the id, since they may never use the bot. */
export function challenge({ services, guild, player }: Context, asked: Challenge): Duel {
  const { db, now } = services;
  const { game, setup, friendly, opponent } = asked;
  refuseBarredRival(db, guild, opponent);
  refuseSealedSeed(services, asked);
  rememberPlayer(db, player, guild);
  return db
    .insert(duels)
    .values({
      ...setup,
      id: randomInt(1, 2 ** 48),
      game: game.id,
      // A level is the same on every seed, so either player may know it by heart.
      friendly: friendly || bucketOf(game, setup) === null,
      guild,
      challenger: player.id,
      opponent,
      expiresAt: now() + DUEL_MS,
    })
    .returning()
    .get();
}

/** Inside a transaction. It has the same options, and a new seed. */
export function rematch(context: Context, duel: Duel): Duel {
  const side = sideOf(duel, context.player.id);
  if (!side) throw userError('duel-not-yours');
  if (duel.outcome === null) throw new UnknownButton();
  if (duel.rematched) throw userError('duel-rematched');
  const opponent = duel[otherSide(side)];
  if (opponent === null) throw userError('duel-unavailable');
  const game = gameById(duel.game);
  changeDuel(context.services.db, duel, { rematched: true });
  const setup = dealSetup(game, duel.options, newDuelSeed);
  return challenge(context, { game, setup, friendly: false, opponent });
}

/** Gives a player their game, which is made at their first press. Undefined if the duel closed before that. */
export async function takeSeat(
  services: Services,
  id: number,
  player: Player,
): Promise<Session | undefined> {
  const { db } = services;
  const look = (): { duel: Duel; own?: Session; mayJoin: boolean } => {
    const duel = getDuel(db, id);
    const side = sideOf(duel, player.id);
    const own = side && gamesOf(services, duel)[side];
    if (own || !isOpen(duel, services.now())) return { duel, own, mayJoin: false };
    if (!side && duel.opponent !== null) throw userError('duel-taken');
    refuseBarred(db, duel.guild, player.id);
    refuseBarredRival(db, duel.guild, duel[otherSide(side ?? 'opponent')]);
    return { duel, mayJoin: true };
  };
  const first = look();
  if (!first.mayJoin) return first.own;

  const { edition, seed, options, guild } = first.duel;
  const [game, setup] = [gameById(first.duel.game), { edition, seed, options }];
  const state = await services.openings.of({ player: player.id, lane: 'search' }, game, setup);
  return services.writer.write(() => {
    // Looked at again, because somebody else may have sat down while the board was dealt.
    const { duel, own, mayJoin } = look();
    if (!mayJoin) return own;
    changeDuel(db, duel, { [sideOf(duel, player.id) ?? 'opponent']: player.id });
    const start = { game, setup, player, guild, private: true, entry: { duel: id } };
    return insertGame(services, start, state);
  });
}
