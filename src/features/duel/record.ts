import { namesOf } from '../../discord/audience.ts';
import type { Context } from '../../discord/feature.ts';
import { boldText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import type { Field } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { duelsOf, hasBarredPlayer, otherSide, sideOf, winnerOf, type Duel } from './duels.ts';

// A player's record against each opponent, on `/stats`.

const RIVALS_SHOWN = 6;

interface Rivalry {
  /** Null stands for all who have deleted their data. */
  rival: string | null;
  won: number;
  lost: number;
  drawn: number;
}

const fought = ({ won, lost, drawn }: Rivalry): number => won + lost + drawn;

/** The most fought first. */
function rivalriesOf(played: Duel[], player: string): Rivalry[] {
  const byRival = new Map<string | null, Rivalry>();
  for (const duel of played) {
    const winner = winnerOf(duel);
    if (duel.friendly || (!winner && duel.outcome !== 'drawn')) continue;
    const own = duel.challenger === player ? 'challenger' : 'opponent';
    const rival = duel[otherSide(own)];
    const rivalry = byRival.get(rival) ?? { rival, won: 0, lost: 0, drawn: 0 };
    rivalry[winner === own ? 'won' : winner ? 'lost' : 'drawn']++;
    byRival.set(rival, rivalry);
  }
  return [...byRival.values()].sort((a, b) => fought(b) - fought(a));
}

/** The asker's own is from everywhere. Another member's is from this server, without the barred. */
export async function duelRecord(context: Context, player: string, game?: Game): Promise<Field[]> {
  const { services, guild, t } = context;
  const isOwn = player === context.player.id;
  const isPublic = (duel: Duel): boolean =>
    guild !== null && duel.guild === guild && !hasBarredPlayer(services.db, duel);
  const played = duelsOf(services.db, player).filter(
    (duel) => (!game || duel.game === game.id) && (isOwn || isPublic(duel)),
  );
  const rivalries = rivalriesOf(played, player);
  if (rivalries.length === 0) return [];

  const shown = rivalries.slice(0, RIVALS_SHOWN);
  // Only a rival who was met here can have left this server.
  const metHere = shown.flatMap(({ rival }) =>
    rival !== null && played.some((duel) => duel.guild === guild && sideOf(duel, rival))
      ? rival
      : [],
  );
  const nameOf = await namesOf(context, metHere);
  const more = rivalries.length - shown.length;
  const text = lines(
    ...shown.map(({ rival, won, lost, drawn }) => {
      const name = boldText(rival === null ? t('former-player') : nameOf(rival));
      return t('duel-rival', { name, won, lost, drawn });
    }),
    more > 0 && t('duel-more-rivals', { more }),
  );
  return [{ name: t('duel-record'), text }];
}
