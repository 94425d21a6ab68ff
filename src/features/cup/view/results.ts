import { setImmediate as nextTurn } from 'node:timers/promises';
import { storedText } from '../../../discord/audience.ts';
import { customId, type CustomId } from '../../../discord/custom-id.ts';
import type { Audience } from '../../../discord/feature.ts';
import { withoutLeavers, type NameOf } from '../../../discord/placings.ts';
import type { Rows } from '../../../discord/render.ts';
import { boldText } from '../../../discord/user-text.ts';
import { evenChunks } from '../../../engine/lists.ts';
import type { Button, Page } from '../../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { gameById } from '../../../sessions/seeds/setups.ts';
import type { Session } from '../../../sessions/session.ts';
import { roundsOf, type Cup, type Round } from '../cups.ts';
import { findRoundGame, type CupEntry } from '../entries.ts';
import { cupId } from '../ids.ts';
import { bestOf, MEDALS, playersIn, rankedIn, winnersOf, type Standing } from '../standings.ts';
import { CUP_COLOUR, cupTitle, roundLine, statusText } from './card.ts';

export function standingLine(
  { t }: Audience,
  { place, points }: Standing,
  name: string | false,
): string {
  const mark = (points > 0 ? MEDALS[place - 1] : undefined) ?? `\`#${place}\``;
  return `${mark} ${dotted(name, t('cup-points', { points }))}`;
}

export const entrantName = ({ t }: Audience, { player }: CupEntry, nameOf: NameOf): string =>
  player === null ? t('former-player') : nameOf(player);

export const replayButton = (label: string, { id }: Session): Button<CustomId> => ({
  label,
  action: customId('replay', { session: id }),
});

async function winnersText(audience: Audience, cup: Cup, named: boolean): Promise<string> {
  const { services, t } = audience;
  const { ranking, nameOf } = await withoutLeavers(
    audience,
    (without) => winnersOf(services.db, rankedIn(cup, without)),
    (winners) => playersIn(winners.named),
  );
  if (ranking.named.length === 0) return t('cup-no-winner');
  return lines(
    `**${t('cup-winners')}**`,
    ...ranking.named.map((each) =>
      standingLine(audience, each, named && boldText(entrantName(audience, each, nameOf))),
    ),
    ranking.more > 0 && t('tied-too', { more: ranking.more }),
  );
}

async function bestGame(
  audience: Audience,
  cup: Cup,
  round: Round,
  named: boolean,
): Promise<{ text: string; buttons: Button<CustomId>[] }> {
  const { services, t } = audience;
  const { ranking: player, nameOf } = await withoutLeavers(
    audience,
    (without) => bestOf(services.db, rankedIn(cup, without), round),
    (best) => (best === undefined ? [] : [best]),
  );
  const session = player === undefined ? undefined : findRoundGame(services, round, player);
  const result = session
    ? dotted(
        named && boldText(nameOf(session.player)),
        storedText(audience, gameById(round.game), session.result?.summary),
      )
    : t('cup-no-best');
  return {
    text: lines(roundLine(audience, round), result),
    buttons: session ? [replayButton(t('cup-replay', { round: round.round }), session)] : [],
  };
}

/** A closed cup's winners and best games. With `named` off, it holds no text of any member's. */
export async function resultsPage(
  audience: Audience,
  cup: Cup,
  named = true,
): Promise<Page & { rows: Rows }> {
  const { services, t } = audience;
  const rounds = roundsOf(services.db, cup.id);
  // Each search reads all the entries, so presses get a turn in between. Discord is asked for all at once.
  let turn = Promise.resolve();
  const searches = rounds.map((round) => {
    turn = turn.then(() => nextTurn());
    return turn.then(() => bestGame(audience, cup, round, named));
  });
  const [winners, bests] = await Promise.all([
    winnersText(audience, cup, named),
    Promise.all(searches),
  ]);
  const seeds = rounds.map((round) => ({
    label: roundLine(audience, round),
    action: cupId('seed', cup.id, round.round),
  }));
  return {
    title: cupTitle(audience, cup, named),
    colour: CUP_COLOUR,
    body: paragraphs(
      statusText(audience, cup),
      winners,
      `**${t('cup-best-games')}**`,
      ...bests.map(({ text }) => text),
    ),
    rows: [
      ...evenChunks(
        bests.flatMap(({ buttons }) => buttons),
        4,
      ),
      { placeholder: t('cup-play-seed'), items: seeds },
    ],
  };
}

export const tableButton = (t: Translator, cup: Cup): Button<CustomId> => ({
  label: t('cup-table'),
  style: 'primary',
  action: cupId('table', cup.id),
});
