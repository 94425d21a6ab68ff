import { LimitedCollection } from 'discord.js';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import type { Rejected } from '../../sessions/move.ts';
import type { Session } from '../../sessions/session.ts';
import { displayOf } from '../audience.ts';
import type { CustomId } from '../custom-id.ts';
import type { Context } from '../feature.ts';
import { UnknownButton } from '../handlers.ts';
import { enteredIn } from '../interactions.ts';
import { renderModal, type Modal } from '../modals.ts';
import { onBoard } from './actions.ts';

/** The latest refused line on each board, by player. Lost at a restart, which costs only retyping. */
const refusedLines = new LimitedCollection<string, string>({ maxSize: 1000 });

const keyOf = ({ player }: Context, { id, revision }: Session): string =>
  `${id} ${revision} ${player.id}`;

/** The game's form. Its text box holds the line that was last refused, for correcting. */
export function formModal(context: Context, { session, game, state }: LoadedGame): Modal {
  const form = game.view.form?.(state, displayOf(context, game));
  if (!form) throw new UnknownButton();
  const { submit } = form;
  if ('move' in submit) return renderModal(form, [], onBoard(session, 'move', submit.move));
  const value = refusedLines.get(keyOf(context, session));
  return renderModal(form, [{ ...submit, value }], onBoard(session, 'move'));
}

/** The moves that a press or a submitted form asks for, with commas between. */
export function movesAsked(
  context: Context,
  { session, game, state }: LoadedGame,
  { text }: CustomId,
): { ok: true; moves: string } | Rejected {
  const entered = enteredIn(context.interaction);
  if (entered?.text === undefined) return { ok: true, moves: entered?.choice ?? text };
  const read = game.view.readMoves?.(state, entered.text);
  if (!read) throw new UnknownButton();
  if (read.ok) return { ok: true, moves: read.moves.join(',') };
  refusedLines.set(keyOf(context, session), entered.text);
  return { ok: false, reason: fromGame(game, read.reason) };
}
