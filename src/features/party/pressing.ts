import { changesButtons } from '../../discord/board/pressing.ts';
import { movesAsked } from '../../discord/board/typed-moves.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { plainMessage } from '../../discord/render.ts';
import { update } from '../../discord/reply.ts';
import { getVisible } from '../../sessions/access.ts';
import { loadGame, type LoadedGame } from '../../sessions/load.ts';
import { refuseBarred } from '../../sessions/records/bars.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import type { Session } from '../../sessions/session.ts';
import { UserError } from '../../sessions/user-error.ts';
import { partyBoard } from './board.ts';
import { tallyOf, vote, voteOf, withdraw } from './votes.ts';

// The buttons on a party's board.

export function loadParty(context: Context, id: number): LoadedGame {
  const session = getVisible(context.services, context, id);
  if (!session.mode.shared) throw new UnknownButton();
  return loadGame(context.services.db, session);
}

/** For a press that changes what everyone sees. */
export function loadToChange(context: Context, id: number): LoadedGame {
  const loaded = loadParty(context, id);
  refuseBarred(context.services.db, loaded.session.guild, context.player.id);
  return loaded;
}

export const isOnPosition = ({ revision, status }: Session, { count }: CustomId): boolean =>
  status === 'live' && revision === count;

/** Drawn after the commit, so that presses that arrive together all show the same board. */
const onPosition =
  (act: (context: Context, loaded: LoadedGame, id: CustomId) => void): Handler =>
  async (context, id) => {
    const { services, player, guild, t } = context;
    const { db, writer } = services;
    const hasVotes = (session: Session): boolean => tallyOf(db, session).length > 0;
    const { before, hadVotes } = await writer.write(() => {
      const before = loadToChange(context, id.session);
      const hadVotes = hasVotes(before.session);
      if (isOnPosition(before.session, id)) {
        rememberPlayer(db, player, guild);
        act(context, before, id);
      }
      return { before, hadVotes };
    });
    const after = loadParty(context, id.session);
    // The second tap of a double tap is not late: it repeats a vote that did count.
    const late =
      !isOnPosition(before.session, id) &&
      voteOf(db, after.session, player.id, id.count) !== id.text;
    // The first vote brings Withdraw, which a second tap could land on.
    const isFirstVote = !hadVotes && hasVotes(after.session);
    return {
      to: 'update',
      message: partyBoard(context, after),
      followUp: late ? { to: 'private', message: plainMessage(t('party-late')) } : undefined,
      holdsTaps: isFirstVote || changesButtons(before, after),
    };
  };

export const castVote = onPosition((context, loaded, id) => {
  const asked = movesAsked(context, loaded, id);
  if (!asked.ok) throw new UserError(asked.reason);
  vote(context.services, loaded, context.player.id, asked.moves);
});

export const withdrawVote = onPosition(({ services, player }, { session }) =>
  withdraw(services.db, session, player.id),
);

/** Choosing a piece is no vote, but it redraws the board for everyone. */
export const look: Handler = (context, id) => {
  const loaded = loadToChange(context, id.session);
  return update(partyBoard(context, loaded, isOnPosition(loaded.session, id) ? id.text : ''));
};
