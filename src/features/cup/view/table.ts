import { storedText } from '../../../discord/audience.ts';
import type { CustomId } from '../../../discord/custom-id.ts';
import type { Context } from '../../../discord/feature.ts';
import { pager } from '../../../discord/navigation.ts';
import { withoutLeavers } from '../../../discord/placings.ts';
import { render, type Message } from '../../../discord/render.ts';
import { boldText, plainText } from '../../../discord/user-text.ts';
import { evenChunks } from '../../../engine/lists.ts';
import type { Button } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { gameById } from '../../../sessions/seeds/setups.ts';
import { userError } from '../../../sessions/user-error.ts';
import { roundsOf, type Cup } from '../cups.ts';
import { findEntry, findRoundGame } from '../entries.ts';
import { aboutCup, cupId, requirePhase, turnTo } from '../ids.ts';
import { findStanding, pageOfStandings, playersIn, rankedIn, type Standing } from '../standings.ts';
import { CUP_COLOUR, cupTitle, roundLine } from './card.ts';
import { entrantName, replayButton, standingLine, tableButton } from './results.ts';

const backButton = (t: Translator, cup: Cup): Button<CustomId> => ({
  label: t('cup-results'),
  action: cupId('details', cup.id),
});

/** A page of a closed cup's table. The asker's row is marked, and added below if it is on another page. */
export const showTable = aboutCup(async (context, cup, { count }) => {
  const { services, player, t } = context;
  const { db } = services;
  requirePhase(context, cup, 'closed');
  const ownId = findEntry(db, cup.id, player.id)?.id ?? 0;
  const { ranking: table, nameOf } = await withoutLeavers(
    context,
    (without) => {
      const ranked = rankedIn(cup, without);
      return { ...pageOfStandings(db, ranked, count), own: findStanding(db, ranked, ownId) };
    },
    ({ entries }) => playersIn(entries),
  );
  const { entries, own, total, page, pages } = table;
  const shown = own && !entries.some(({ id }) => id === ownId) ? [...entries, own] : entries;
  const lineOf = (standing: Standing): string => {
    const name = boldText(entrantName(context, standing, nameOf));
    return standingLine(context, standing, standing.id === ownId ? t('you', { name }) : name);
  };
  const items = shown.map((standing) => ({
    label: plainText(entrantName(context, standing, nameOf)),
    description: t('cup-placed', { place: standing.place, points: standing.points }),
    action: cupId('entrant', cup.id, standing.id),
  }));
  const message = render({
    title: cupTitle(context, cup),
    colour: CUP_COLOUR,
    body: lines(...shown.map(lineOf)) || t('cup-no-winner'),
    footer: t(pages > 1 ? 'extent-paged' : 'extent', { players: total, page: page + 1, pages }),
    rows: [
      items.length > 0 ? { placeholder: t('cup-see-entrant'), items } : [],
      [
        ...pager(t, table, cupId('table', cup.id)),
        backButton(t, cup),
        { label: t('cup-rules'), action: cupId('rules', cup.id) },
      ],
    ],
  });
  return turnTo(context, message);
});

function roundsPage(context: Context, cup: Cup, standing: Standing, name: string): Message {
  const { services, t } = context;
  const rounds = roundsOf(services.db, cup.id).map((round) => {
    const score = standing.rounds[round.round - 1];
    const session =
      score && standing.player !== null
        ? findRoundGame(services, round, standing.player)
        : undefined;
    return {
      text: lines(
        roundLine(context, round),
        score ? t('cup-placed', { place: score.place, points: score.points }) : t('cup-unfinished'),
        session && storedText(context, gameById(round.game), session.result?.summary),
      ),
      buttons: session ? [replayButton(t('cup-replay', { round: round.round }), session)] : [],
    };
  });
  return render({
    title: cupTitle(context, cup),
    colour: CUP_COLOUR,
    body: paragraphs(
      standingLine(context, standing, boldText(name)),
      ...rounds.map(({ text }) => text),
    ),
    rows: [
      ...evenChunks(
        rounds.flatMap(({ buttons }) => buttons),
        4,
      ),
      [tableButton(t, cup), backButton(t, cup)],
    ],
  });
}

/** One entrant's place, result and replay in each round. */
export const showEntrant = aboutCup(async (context, cup, { text }) => {
  requirePhase(context, cup, 'closed');
  const { ranking: standing, nameOf } = await withoutLeavers(
    context,
    (without) => findStanding(context.services.db, rankedIn(cup, without), Number(text)),
    (found) => playersIn(found ? [found] : []),
  );
  if (!standing) throw userError('cup-unranked');
  return turnTo(
    context,
    roundsPage(context, cup, standing, entrantName(context, standing, nameOf)),
  );
});
