import { randomInt } from 'node:crypto';
import { newestRules, type Game } from '../../core/game.ts';
import { loadGame, setupOf, type LoadedGame, type Session } from '../playing/session.ts';
import { insertGame } from '../playing/start.ts';
import type { Player } from '../records/players.ts';
import { refusal } from '../refusal.ts';
import { newSeed } from '../seeds/seeds.ts';
import { gameById, setUp } from '../seeds/setups.ts';
import type { Database } from '../storage/database.ts';
import { duels } from '../storage/schema.ts';
import type { Store } from '../store.ts';
import {
  changeDuel,
  DUEL_HOURS,
  DUEL_SEED,
  findDuel,
  isOpen,
  SIDES,
  sidesOf,
  type Duel,
  type Side,
} from './duels.ts';

/** Inside a transaction. */
export function challenge(
  { db, now }: Store,
  game: Game,
  guild: string | null,
  challenger: string,
  opponent: string | null,
): Duel {
  const { together, unaided } = newestRules(game);
  const setup = setUp(game, `${DUEL_SEED}${newSeed()} ${randomInt(1e6)}`, {
    ...together,
    ...unaided,
  });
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
  if (!duel) throw refusal('duel-gone');
  return duel;
}

export const sideOf = (duel: Duel, player: string): Side | undefined =>
  SIDES.find((side) => duel[side] === player);

/** Gives a player their game, which is made at their first press. Undefined if the duel closed before that. */
export async function takeSeat(
  store: Store,
  id: number,
  player: Player,
): Promise<LoadedGame | undefined> {
  const { db } = store;
  const seat = (): { duel: Duel; begun?: Session } => {
    const duel = getDuel(db, id);
    const side = sideOf(duel, player.id);
    if (!side && duel.opponent !== null) throw refusal('duel-taken');
    return { duel, begun: side && sidesOf(db, duel)[side] };
  };
  const asked = seat();
  if (asked.begun) return loadGame(asked.begun);

  const [game, setup] = [gameById(asked.duel.game), setupOf(asked.duel)];
  const state = await store.openings.of({ player: player.id, lane: 'search' }, game, setup);
  return store.writer.write(() => {
    // Asked again, because somebody else may have sat down while the board was dealt.
    const { duel, begun } = seat();
    if (begun) return loadGame(begun);
    if (!isOpen(duel, store.now())) return undefined;
    const loaded = insertGame(
      store,
      { game, setup, player, guild: duel.guild, private: true, duel: id },
      state,
    );
    if (!sideOf(duel, player.id)) changeDuel(db, duel, { opponent: player.id });
    return loaded;
  });
}

/** Inside a transaction. Either may back out, at no cost, until both have seen the board. */
export function backOut({ db, now }: Store, duel: Duel, player: string): void {
  const side = sideOf(duel, player);
  if (!side) throw refusal('duel-not-yours');
  if (!isOpen(duel, now())) return;
  const games = sidesOf(db, duel);
  if (games.challenger && games.opponent) throw refusal('duel-begun');
  changeDuel(db, duel, { outcome: side === 'opponent' ? 'declined' : 'withdrawn' });
}
