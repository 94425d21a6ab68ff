import { getVisible } from '../../sessions/access.ts';
import { loadGame, type LoadedGame } from '../../sessions/load.ts';
import { isBarred } from '../../sessions/records/bars.ts';
import { findSession, type Session } from '../../sessions/session.ts';
import type { CustomId } from '../custom-id.ts';
import type { Context } from '../feature.ts';
import { customIdsOn, pressedInPublic, pressedMessage } from '../interactions.ts';
import { plainMessage } from '../render.ts';
import { privately, update, type Reply } from '../reply.ts';
import { boldText } from '../user-text.ts';
import { board } from './board.ts';
import { takeButton } from './buttons.ts';

// Who may press a board, and what a press on an old copy of it does.

const mayPress = ({ player }: Context, session: Session): boolean =>
  session.player === player.id || session.mode.shared;

export function notYours({ t }: Context, session: Session): Reply {
  const text = t('not-yours', { name: boldText(session.name) });
  return privately(plainMessage(text, [[takeButton(t, session.id)]]));
}

/** The bot does not know where a board is until it is pressed, so a bar takes it down only then. */
function takeDown(context: Context, session: Session): Reply {
  const own = session.player === context.player.id;
  return {
    to: 'update',
    message: plainMessage(context.forAll().t('board-taken-down')),
    followUp: own ? { to: 'private', message: board(context, session) } : undefined,
  };
}

/** The answer to a press that may not act on this board, if it is one. */
export function refusePress(context: Context, session: Session): Reply | undefined {
  const { services, guild, interaction } = context;
  if (session.mode.shared) return undefined;
  if (pressedInPublic(interaction) && isBarred(services.db, guild, session.player))
    return takeDown(context, session);
  return mayPress(context, session) ? undefined : notYours(context, session);
}

/** For the board's player alone, or for anybody who can see a shared board. */
export const owned =
  <R>(handler: (context: Context, session: Session, id: CustomId) => R) =>
  (context: Context, id: CustomId): R | Reply => {
    const session = getVisible(context.services, context, id.session);
    return refusePress(context, session) ?? handler(context, session, id);
  };

export const isOutOfDate = (session: Session, { count }: CustomId): boolean =>
  count !== session.revision || session.resultSealed;

/** As `owned`, and a press on an old copy of the board only redraws it. */
export const current = <R>(
  handler: (context: Context, loaded: LoadedGame, id: CustomId) => R,
): ((context: Context, id: CustomId) => R | Reply) =>
  owned((context, session, id) =>
    isOutOfDate(session, id)
      ? update(board(context, session))
      : handler(context, loadGame(context.services.db, session), id),
  );

/** A second tap after this move would land on an offer, an ending, or the board after an offer. */
export const changesButtons = (
  before: LoadedGame,
  { session, game, rules, state }: LoadedGame,
): boolean =>
  session.status !== before.session.status ||
  [before.state, state].some(
    (each) => game.view.asks?.(each) === true || rules.result(each) !== undefined,
  );

/** Only a board has a button with one of these, while a card or a list may name a game too. */
const BOARD_ACTIONS = ['move', 'quit', 'share'];

/** The game of a message with these buttons, if it is a board that the asker may press. */
export function boardWith(context: Context, ids: CustomId[]): Session | undefined {
  const id = ids.find(({ action }) => BOARD_ACTIONS.includes(action));
  const session = id && findSession(context.services, id.session);
  return session && mayPress(context, session) ? session : undefined;
}

export function redrawPressedBoard(context: Context): Reply | undefined {
  const session = boardWith(context, customIdsOn(pressedMessage(context.interaction)));
  return session && update(board(context, session));
}
