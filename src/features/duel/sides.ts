import { userMention } from 'discord.js';
import { namesOf } from '../../discord/audience.ts';
import type { Audience } from '../../discord/feature.ts';
import { boldText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import { storedName } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import type { Session } from '../../sessions/session.ts';
import { gamesOf, SIDES, type Duel, type Side } from './duels.ts';

/** A duel with what its message needs to know of both players. */
export interface Sides {
  duel: Duel;
  game: Game;
  games: Record<Side, Session | undefined>;
  /** Plain text. */
  name: (side: Side) => string;
  /** Markdown. */
  boldName: (side: Side) => string;
}

export async function sidesOf(audience: Audience, duel: Duel): Promise<Sides> {
  const { services, guild, t } = audience;
  const nameOf = await namesOf(
    audience,
    SIDES.flatMap((side) => duel[side] ?? []),
  );
  const name = (side: Side): string => {
    const player = duel[side];
    return player === null ? t('former-player') : nameOf(player);
  };
  // The bot has no name for an opponent who has never used it, and Discord draws one for a mention.
  const boldName = (side: Side): string => {
    const player = duel[side];
    const isStranger = player !== null && storedName(services.db, player, guild) === undefined;
    return isStranger ? userMention(player) : boldText(name(side));
  };
  return { duel, game: gameById(duel.game), games: gamesOf(services, duel), name, boldName };
}
