import { gameTranslator, storedText } from '../../discord/audience.ts';
import type { Audience } from '../../discord/feature.ts';
import { at } from '../../engine/lists.ts';
import { dotted, lines } from '../../engine/text.ts';
import { ifReadable, loadEnding, movesOf } from '../../sessions/load.ts';
import { isGivenUp } from '../../sessions/records/given-up.ts';
import type { Session } from '../../sessions/session.ts';
import { UserError } from '../../sessions/user-error.ts';
import { statesAt } from '../../sessions/workers/past.ts';
import { endedInTime } from './closing.ts';
import { otherSide, SIDES, winnerOf, type Side } from './duels.ts';
import type { Sides } from './sides.ts';

// What a decided duel's message says. A game that cannot be read is left out, and breaks nothing.

const gaveUp = (session: Session | undefined): boolean =>
  isGivenUp(session?.result?.summary ?? null);

const endingOf = ({ services }: Audience, session: Session): unknown =>
  ifReadable(() => loadEnding(services.db, session).state);

function whyWon(audience: Audience, { duel, game, games }: Sides, side: Side): string {
  const { t } = audience;
  const [winner, loser] = [games[side], games[otherSide(side)]];
  if (!loser) return t('duel-why-deleted');
  if (!endedInTime(duel, loser)) return t('duel-why-time');
  if (gaveUp(loser)) return t('duel-why-gave-up');
  const [won, lost] = [winner && endingOf(audience, winner), endingOf(audience, loser)];
  const inGame = gameTranslator(audience, game);
  const compared =
    won === undefined || lost === undefined ? undefined : game.view.whyWon?.(won, lost, inGame);
  return compared ?? inGame('game-ranking');
}

/** Who won and why, or why nobody did. */
export function verdictOf(audience: Audience, sides: Sides): string {
  const { t } = audience;
  const { duel, game, games, boldName } = sides;
  const winner = winnerOf(duel);
  if (winner)
    return lines(t('duel-won', { name: boldName(winner) }), whyWon(audience, sides, winner));
  return SIDES.some((side) => gaveUp(games[side]))
    ? t('duel-both-gave-up')
    : lines(t('duel-drawn'), gameTranslator(audience, game)('game-ranking'));
}

export function resultOf(audience: Audience, sides: Sides, side: Side): string {
  const { t } = audience;
  const { game, games, boldName } = sides;
  const session = games[side];
  if (!session) return dotted(boldName(side), t('duel-deleted'));
  if (!session.result) return dotted(boldName(side), t('duel-unfinished'));
  const summary = storedText(audience, game, session.result.summary);
  return dotted(boldName(side), summary, session.assisted && t('assisted'));
}

/** The first move that the two played differently, or '' if there is none. */
export async function firstDifference(audience: Audience, sides: Sides): Promise<string> {
  const { services, t } = audience;
  const { duel, game, games, boldName } = sides;
  const { challenger, opponent } = games;
  if (!challenger?.result || !opponent?.result) return '';
  const [ones, others] = [movesOf(services.db, challenger), movesOf(services.db, opponent)];
  const step = ones.slice(0, others.length).findIndex((move, i) => move !== others[i]);
  if (step < 0) return '';
  try {
    const { state } = await statesAt(services, `duel ${duel.id}`, challenger, step);
    const named = (moves: string[]): string =>
      game.view.moveName(state, at(moves, step), gameTranslator(audience, game));
    return t('duel-differed', {
      step: step + 1,
      challenger: boldName('challenger'),
      one: named(ones),
      opponent: boldName('opponent'),
      other: named(others),
    });
  } catch (err) {
    // A busy worker pool is no fault.
    if (!(err instanceof UserError))
      services.log.warn({ err }, "A duel's games could not be compared");
    return '';
  }
}
