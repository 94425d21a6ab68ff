import { time, TimestampStyles } from 'discord.js';
import type { Context } from '../../../discord/feature.ts';
import { boldText } from '../../../discord/user-text.ts';
import type { Field } from '../../../engine/screen.ts';
import { dotted, lines } from '../../../engine/text.ts';
import { isBarred } from '../../../sessions/records/bars.ts';
import { entriesOf } from '../entries.ts';
import { MOST_NAME } from '../form/plan.ts';
import { medalOf, MEDALS } from '../standings.ts';

const LISTED = 5;

/** A player sees their own trophies from every server, and others see those from this one. */
export function trophyFields(context: Context, player: string): Field[] {
  const { services, guild, t } = context;
  const { db } = services;
  const trophies = entriesOf(db, player)
    .filter(({ cup }) => player === context.player.id || cup.guild === guild)
    .flatMap(({ cup, entry }) => {
      const medal = medalOf(db, cup, entry);
      return medal === undefined || isBarred(db, cup.guild, player) ? [] : { cup, medal };
    });
  if (trophies.length === 0) return [];
  const [gold = 0, silver = 0, bronze = 0] = MEDALS.map(
    (each) => trophies.filter(({ medal }) => medal === each).length,
  );
  const text = lines(
    trophies.length > LISTED && t('cup-trophy-counts', { gold, silver, bronze }),
    ...trophies
      .slice(0, LISTED)
      .map(
        ({ cup, medal }) =>
          `${medal} ${dotted(boldText(cup.name, MOST_NAME), time(new Date(cup.closesAt), TimestampStyles.LongDate))}`,
      ),
  );
  return [{ name: `🏆 ${t('cup-trophies')}`, text }];
}
