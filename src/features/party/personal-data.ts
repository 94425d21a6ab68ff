import { and, eq, exists, isNotNull, ne, or } from 'drizzle-orm';
import { voters } from '../../db/schema/parties.ts';
import { players } from '../../db/schema/players.ts';
import { IS_LIVE, sessions } from '../../db/schema/sessions.ts';
import type { BotServices, PersonalData } from '../../discord/feature.ts';

/** Holds the parties of starters who have deleted their data, since every game has a player. */
const NOBODY = { id: 'nobody', name: '' };

export const partyData: PersonalData = {
  export: ({ db }, player) => ({
    voters: db.select().from(voters).where(eq(voters.player, player)).all(),
  }),

  /** A party is the channel's: it stays if it is still going, or if anyone else voted in it. */
  erase({ db }, player) {
    const othersVotes = db
      .select()
      .from(voters)
      .where(and(eq(voters.session, sessions.id), ne(voters.player, player)));
    const kept = and(
      eq(sessions.player, player),
      isNotNull(sessions.votesNeeded),
      or(IS_LIVE, exists(othersVotes)),
    );
    if (!db.select({ id: sessions.id }).from(sessions).where(kept).get()) return;
    db.insert(players).values(NOBODY).onConflictDoNothing().run();
    db.update(sessions).set({ player: NOBODY.id }).where(kept).run();
  },
};

/** Once the server is gone, a party without a starter is nobody's. */
export function eraseOwnerless({ db }: BotServices, guild: string): void {
  db.delete(sessions)
    .where(and(eq(sessions.player, NOBODY.id), eq(sessions.guild, guild)))
    .run();
}
