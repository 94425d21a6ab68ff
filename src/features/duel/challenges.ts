import { randomInt } from 'node:crypto';
import type { Database } from '../../db/database.ts';
import { duels } from '../../db/schema/duels.ts';
import { newestRules, type Game } from '../../engine/game.ts';
import type { Player } from '../../sessions/records/players.ts';
import { DUEL_SEED } from '../../sessions/seeds/contest-seeds.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { newSeed } from '../../sessions/seeds/seeds.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import type { Services } from '../../sessions/services.ts';
import type { Session } from '../../sessions/session.ts';
import { insertGame } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';
import {
  changeDuel,
  DUEL_HOURS,
  findDuel,
  isOpen,
  SIDES,
  sidesOf,
  type Duel,
  type Side,
} from './duels.ts';

/** Inside a transaction. */
export function challenge(
  { db, now }: Services,
  game: Game,
  guild: string | null,
  challenger: string,
  opponent: string | null,
): Duel {
  const { multiplayer } = newestRules(game);
  const setup = dealSetup(
    game,
    multiplayer ?? {},
    () => `${DUEL_SEED}${newSeed()} ${randomInt(1e6)}`,
  );
  return db
    .insert(duels)
    .values({
      ...setup,
      id: randomInt(1, 2 ** 48),
      game: game.id,
      guild,
      challenger,
      opponent,
      expiresAt: now() + DUEL_HOURS * 3_600_000,
    })
    .returning()
    .get();
}

export function getDuel(db: Database, id: number): Duel {
  const duel = findDuel(db, id);
  if (!duel) throw userError('duel-gone');
  return duel;
}

export const sideOf = (duel: Duel, player: string): Side | undefined =>
  SIDES.find((side) => duel[side] === player);

/** Gives a player their game, which is made at their first press. Undefined if the duel closed before that. */
export async function takeSeat(
  services: Services,
  id: number,
  player: Player,
): Promise<Session | undefined> {
  const { db } = services;
  const seat = (): { duel: Duel; begun?: Session } => {
    const duel = getDuel(db, id);
    const side = sideOf(duel, player.id);
    if (!side && duel.opponent !== null) throw userError('duel-taken');
    return { duel, begun: side && sidesOf(services, duel)[side] };
  };
  const asked = seat();
  if (asked.begun) return asked.begun;

  const { edition, seed, options } = asked.duel;
  const [game, setup] = [gameById(asked.duel.game), { edition, seed, options }];
  const state = await services.openings.of({ player: player.id, lane: 'search' }, game, setup);
  return services.writer.write(() => {
    // Asked again, because somebody else may have sat down while the board was dealt.
    const { duel, begun } = seat();
    if (begun) return begun;
    if (!isOpen(duel, services.now())) return undefined;
    const session = insertGame(
      services,
      { game, setup, player, guild: duel.guild, private: true, entry: { duel: id } },
      state,
    );
    if (!sideOf(duel, player.id)) changeDuel(db, duel, { opponent: player.id });
    return session;
  });
}

/** Inside a transaction. Either may back out, at no cost, until both have seen the board. */
export function backOut({ db, now }: Services, duel: Duel, player: string): void {
  const side = sideOf(duel, player);
  if (!side) throw userError('duel-not-yours');
  if (!isOpen(duel, now())) return;
  const games = sidesOf({ db, now }, duel);
  if (games.challenger && games.opponent) throw userError('duel-begun');
  changeDuel(db, duel, { outcome: side === 'opponent' ? 'declined' : 'withdrawn' });
}
