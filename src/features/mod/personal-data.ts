import { eq } from 'drizzle-orm';
import { bars, modActions } from '../../db/schema/moderation.ts';
import type { BotServices, PersonalData } from '../../discord/feature.ts';

export const modData: PersonalData = {
  export({ db }, player) {
    const { guild, kind, subject, at } = modActions;
    const listed = (role: 'player' | 'moderator'): unknown[] =>
      db
        .select({ guild, kind, subject, at })
        .from(modActions)
        .where(eq(modActions[role], player))
        .all();
    return {
      bars: db.select().from(bars).where(eq(bars.player, player)).all(),
      moderated: listed('player'),
      moderatedByYou: listed('moderator'),
    };
  },

  /** A bar stays, or deleting one's data would lift it. The list keeps what was done, but not to or by whom. */
  erase({ db }, player) {
    db.update(modActions).set({ player: null }).where(eq(modActions.player, player)).run();
    db.update(modActions).set({ moderator: null }).where(eq(modActions.moderator, player)).run();
  },
};

export function eraseModeration({ db }: BotServices, guild: string): void {
  db.delete(bars).where(eq(bars.guild, guild)).run();
  db.delete(modActions).where(eq(modActions.guild, guild)).run();
}
