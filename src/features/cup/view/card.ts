import { time, TimestampStyles } from 'discord.js';
import { countdownTo, titleOf } from '../../../discord/audience.ts';
import type { Audience } from '../../../discord/feature.ts';
import { termsOf } from '../../../discord/terms.ts';
import { boldText } from '../../../discord/user-text.ts';
import type { Field, Page } from '../../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { gameById } from '../../../sessions/seeds/setups.ts';
import { phaseOf, roundsOf, type Cup, type Round } from '../cups.ts';
import { countEntries, rankedIn } from '../standings.ts';

export const CUP_COLOUR = 0xf1c40f;

/** Each reader's Discord shows it in their own time, with how far off it is. */
const moment = (at: number): string =>
  `${time(new Date(at), TimestampStyles.FullDateShortTime)} (${countdownTo(at)})`;

export const cupTitle = ({ t }: Audience, cup: Cup, named = true): string =>
  `🏆 ${named ? boldText(cup.name) : t('cup-unnamed')}`;

/** Such as "Round 3: Ichirei Shikon (Hard)". */
export function roundLine(audience: Audience, round: Round): string {
  const game = gameById(round.game);
  const options = termsOf(audience, game, round);
  return audience.t(options ? 'cup-round-with' : 'cup-round', {
    round: round.round,
    game: titleOf(audience, game),
    options,
  });
}

export function statusText({ services, t }: Audience, cup: Cup): string {
  const phase = phaseOf(cup, services.now());
  const entrants = countEntries(services.db, rankedIn(cup));
  return lines(
    t(`cup-status-${phase}`, { opens: moment(cup.opensAt), closes: moment(cup.closesAt) }),
    phase === 'open' && t('cup-entrants', { entrants }),
    phase === 'closed' && t('cup-took-part', { entrants }),
  );
}

/** How any cup is played and scored. */
export const cupRules = (t: Translator): Field[] => [
  { name: t('cup-how'), text: t('cup-how.text') },
  { name: t('cup-scoring'), text: t('cup-scoring.text') },
];

/** How a cup stands, and its rounds. `note` adds a few words to a round's line. */
export const cardPage = (
  audience: Audience,
  cup: Cup,
  note?: (round: Round) => string | undefined,
): Page => ({
  title: cupTitle(audience, cup),
  colour: CUP_COLOUR,
  body: paragraphs(
    statusText(audience, cup),
    lines(
      ...roundsOf(audience.services.db, cup.id).map((round) =>
        dotted(roundLine(audience, round), note?.(round)),
      ),
    ),
  ),
});
