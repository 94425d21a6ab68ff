import { titleOf } from '../../discord/audience.ts';
import { onBoard } from '../../discord/board/actions.ts';
import { board } from '../../discord/board/board.ts';
import { notYours, owned } from '../../discord/board/pressing.ts';
import { holdsTaps, inTransaction, screensOf } from '../../discord/handlers.ts';
import { confirmRows, plainMessage } from '../../discord/render.ts';
import { update } from '../../discord/reply.ts';
import { getVisible } from '../../sessions/access.ts';
import { giveUp } from '../../sessions/move.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { endingOf } from './ending.ts';

export const askToGiveUp = holdsTaps(
  owned((context, session) => {
    const { t } = context;
    if (session.status !== 'live') return update(board(context, session));
    const rows = confirmRows(
      { label: t('quit-yes'), action: onBoard(session, 'giveup') },
      { label: t('quit-no'), action: onBoard(session, 'keep') },
    );
    const title = titleOf(context, gameById(session.game));
    return update(plainMessage(t(`quit-${session.mode.name}`, { title }), rows));
  }),
);

export const keepPlaying = holdsTaps(owned((context, session) => update(board(context, session))));

export const confirmGivingUp = holdsTaps(
  inTransaction(
    owned((context, session) => update(endingOf(context, giveUp(context.services, session)))),
  ),
);

/** Offered for a game whose state cannot be read, which would otherwise stay unfinished for ever. */
export const discard = inTransaction((context, id) => {
  const session = getVisible(context.services, context, id.session);
  if (session.player !== context.player.id) return notYours(context, session);
  const ended = giveUp(context.services, session);
  screensOf(context, session.mode)?.afterEnding?.(context, ended);
  return update(plainMessage(context.t('discarded')));
});
