import { countdownTo } from '../../discord/audience.ts';
import { board } from '../../discord/board/board.ts';
import { placeFor, startCasual } from '../../discord/board/starting.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Context, ModeScreens } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { privately, type Reply } from '../../discord/reply.ts';
import { plainText } from '../../discord/user-text.ts';
import type { Button } from '../../engine/screen.ts';
import type { Clock } from '../../sessions/clock.ts';
import { refuseBarred } from '../../sessions/records/bars.ts';
import type { Session } from '../../sessions/session.ts';
import { allowStart, insertGame } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';
import { dealtRound, findCup, phaseOf, roundsOf, type Cup, type Round } from './cups.ts';
import { enter, findRoundGame, hasSpentEntry } from './entries.ts';
import { aboutCup, cupId, requirePhase } from './ids.ts';

/** The first round that the player has not ended, with their game if they have begun it. */
export function nextRound(
  clock: Clock,
  cup: number,
  player: string,
): { round: Round; session?: Session } | undefined {
  for (const round of roundsOf(clock.db, cup)) {
    const session = findRoundGame(clock, round, player);
    if (!session || session.status === 'live') return { round, session };
  }
  return undefined;
}

export function nextRoundButton({ services, player, t }: Context, cup: number): Button<CustomId>[] {
  const next = nextRound(services, cup, player.id);
  if (!next) return [];
  const label = t(next.session ? 'cup-resume-round' : 'cup-play-round', {
    round: next.round.round,
  });
  return [{ label, style: 'success', action: cupId('play', cup) }];
}

function requireEntry(context: Context, id: number): Cup {
  const { services, player } = context;
  const cup = findCup(services.db, id);
  if (!cup) throw userError('cup-gone');
  requirePhase(context, cup, 'open');
  refuseBarred(services.db, cup.guild, player.id);
  if (hasSpentEntry(services.db, id, player.id)) throw userError('cup-spent');
  return cup;
}

/** Starts the player's next round, or brings back the one that they are in. */
export const playRound = aboutCup(async (context, { id }): Promise<Reply> => {
  const { services, player, guild } = context;
  const { db, writer, openings } = services;
  const { closesAt } = requireEntry(context, id);
  const next = nextRound(services, id, player.id);
  if (!next) throw userError('cup-all-in', { closes: countdownTo(closesAt) });
  if (next.session) return privately(board(context, next.session));

  const { round } = next;
  const dealt = dealtRound(db, id, round.round);
  if (!dealt) throw userError('cup-gone');
  allowStart(services, player);
  context.mayTakeLong('private');
  const state = await openings.of({ player: player.id, lane: 'short' }, dealt.game, dealt.setup);
  return writer.write(() => {
    // Asked again, because the cup may have closed or a second press come in while this one waited.
    const entry = { cup: id, round: round.round, dueAt: requireEntry(context, id).closesAt };
    const session =
      findRoundGame(services, round, player.id) ??
      insertGame(services, { ...dealt, player, guild, private: true, entry }, state);
    enter(db, id, player.id);
    return privately(board(context, session));
  });
});

/** Starts an ordinary game on the seed of a closed cup's round. */
export const playSeed = aboutCup((context, cup, { text }) => {
  requirePhase(context, cup, 'closed');
  const dealt = dealtRound(context.services.db, cup.id, Number(text));
  if (!dealt) throw new UnknownButton();
  return startCasual(context, () => dealt, placeFor(context));
});

function buttonsAfter(context: Context, { cup: id }: Session): Button<CustomId>[] {
  const { services, guild, t } = context;
  const cup = findCup(services.db, id ?? 0);
  if (cup?.guild !== guild) return [];
  return [
    ...(phaseOf(cup, services.now()) === 'open' ? nextRoundButton(context, cup.id) : []),
    { label: t('cup-open-page'), emoji: '🏆', action: cupId('details', cup.id) },
  ];
}

export const cupScreens: ModeScreens = {
  name({ services, t }, { cup, round }) {
    const name = findCup(services.db, cup ?? 0)?.name;
    return t('cup-round-of', {
      name: name === undefined ? t('cup-unnamed') : plainText(name),
      round: round ?? 0,
    });
  },
  sealedButtons: buttonsAfter,
  endingButtons: buttonsAfter,
};
