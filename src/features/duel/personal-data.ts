import { eq } from 'drizzle-orm';
import { duels } from '../../db/schema/duels.ts';
import type { BotServices, PersonalData } from '../../discord/feature.ts';
import type { Clock } from '../../sessions/clock.ts';
import { backedOut, close, settle } from './closing.ts';
import {
  changeDuel,
  duelsOf,
  gamesOf,
  hasBarredPlayer,
  isOpen,
  otherSide,
  sideOf,
  type Duel,
  type Side,
} from './duels.ts';

/** Deleting one's data is giving up, and so no way out of a duel that both have begun. */
function outcomeWithout(clock: Clock, duel: Duel, side: Side): NonNullable<Duel['outcome']> {
  const games = gamesOf(clock, duel);
  const other = games[otherSide(side)];
  if (!games[side] || !other || hasBarredPlayer(clock.db, duel)) return backedOut(side);
  return other.status === 'given-up' ? 'drawn' : otherSide(side);
}

export const duelData: PersonalData = {
  export: ({ db, now }, player) => ({
    duels: duelsOf(db, player).map((duel) =>
      isOpen(duel, now()) ? { ...duel, seed: null } : duel,
    ),
  }),

  /** The other player keeps the duel, and its message is edited to lose the name. */
  erase(services, player) {
    const { db } = services;
    for (const { id } of duelsOf(db, player)) {
      const duel = settle(services, id);
      const side = sideOf(duel, player);
      if (!side) continue;
      if (duel.outcome === null) close(db, duel, outcomeWithout(services, duel, side));
      changeDuel(db, duel, { [side]: null });
    }
    services.wake('duels');
  },
};

/** The players keep their records, and the bot forgets where in the server each duel was posted. */
export function forgetMessages({ db }: BotServices, guild: string): void {
  db.update(duels).set({ message: null }).where(eq(duels.guild, guild)).run();
}
