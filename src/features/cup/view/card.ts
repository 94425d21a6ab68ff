import { time, TimestampStyles } from 'discord.js';
import { countdownTo, gameTranslator, titleOf } from '../../../discord/audience.ts';
import type { Audience } from '../../../discord/feature.ts';
import { boldText } from '../../../discord/user-text.ts';
import { newestRules } from '../../../engine/game.ts';
import type { Page } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import { msg } from '../../../i18n/translator.ts';
import { codedOptions, gameById, setUp } from '../../../sessions/seeds/setups.ts';
import { isCurrent, phaseOf, roundsOf, type Cup, type Round } from '../cups.ts';
import { roundOptions } from '../form/rounds.ts';
import { countEntries, rankedIn } from '../standings.ts';

export const CUP_COLOUR = 0xf1c40f;

/** Each reader's Discord shows it in their own time, with how far off it is. */
const moment = (at: number): string => `${time(new Date(at), TimestampStyles.LongDateTime)} (${countdownTo(at)})`;

export const cupTitle = ({ t }: Audience, cup: Cup, named = true): string =>
  `🏆 ${named ? boldText(cup.name) : t('cup-unnamed')}`;

/** Such as "Ichirei Shikon (Hard)": the game, and the options that differ from a usual round's. */
export function roundName(audience: Audience, { game: id, options }: Round): string {
  const game = gameById(id);
  const t = gameTranslator(audience, game);
  const usual = setUp(game, '', roundOptions(game, {})).options;
  const terms = codedOptions(newestRules(game)).flatMap((option) => {
    const value = options[option.name] ?? option.default;
    if (value === (usual[option.name] ?? option.default)) return [];
    if (value === undefined) return audience.t('cup-no-limit', { option: option.name });
    const chosen = option.kind === 'choice' ? option.choices.find((choice) => choice.value === value) : undefined;
    return t(chosen?.label ?? msg(`option-${option.name}.set`, { value: Number(value) }));
  });
  const title = titleOf(audience, game);
  return terms.length > 0 ? audience.t('cup-with-options', { game: title, options: terms.join(', ') }) : title;
}

export const roundLine = (audience: Audience, round: Round): string =>
  audience.t('cup-round', { round: round.round, game: roundName(audience, round) });

export function statusText({ services, t }: Audience, cup: Cup): string {
  const phase = phaseOf(cup, services.now());
  const entrants = countEntries(services.db, rankedIn(cup));
  return lines(
    t(`cup-status-${phase}`, { opens: moment(cup.opensAt), closes: moment(cup.closesAt) }),
    phase !== 'upcoming' && phase !== 'cancelled' && t('cup-entrants', { entrants }),
  );
}

/** What a cup is, and until it has ended, how it is played and scored. `describe` gives a round's line. */
export function cardPage(audience: Audience, cup: Cup, describe = (round: Round): string => roundLine(audience, round)): Page {
  const { services, t } = audience;
  const terms = [
    { name: t('cup-how'), text: t('cup-how.text') },
    { name: t('cup-scoring'), text: t('cup-scoring.text') },
  ];
  return {
    title: cupTitle(audience, cup),
    colour: CUP_COLOUR,
    body: paragraphs(statusText(audience, cup), lines(...roundsOf(services.db, cup.id).map(describe))),
    fields: isCurrent(cup, services.now()) ? terms : [],
  };
}
