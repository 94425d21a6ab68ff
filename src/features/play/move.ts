import { textFor } from '../../discord/audience.ts';
import { board, drawBoard } from '../../discord/board/board.ts';
import { changesButtons, isOutOfDate, refusePress } from '../../discord/board/pressing.ts';
import { movesAsked } from '../../discord/board/typed-moves.ts';
import type { Handler } from '../../discord/feature.ts';
import { pressedInPublic } from '../../discord/interactions.ts';
import { plainMessage } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { getVisible } from '../../sessions/access.ts';
import { loadGame } from '../../sessions/load.ts';
import { playMoves } from '../../sessions/move.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { endingOf } from './ending.ts';

/** One move, top to bottom: who, which revision, play, store, draw. The router sends it after the commit. */
export const move: Handler = (context, id) =>
  context.services.writer.write((): Reply => {
    const { services, player, guild, t } = context;
    const session = getVisible(services, context, id.session);
    const refusal = refusePress(context, session);
    if (refusal) return refusal;
    if (isOutOfDate(session, id)) return update(board(context, session));

    const before = loadGame(services.db, session);
    const asked = movesAsked(context, before, id);
    // The reason quotes what was typed, which the server's filters have not seen.
    if (!asked.ok && pressedInPublic(context.interaction))
      return privately(plainMessage(t('no-move', { reason: textFor(context, asked.reason) })));
    const played = asked.ok ? playMoves(services, before, asked.moves) : asked;
    if (!played.ok)
      return update(drawBoard(context, before, { refused: textFor(context, played.reason) }));

    const after = played.loaded;
    const holdsTaps = changesButtons(before, after);
    if (after.session.status === 'live') return { ...update(drawBoard(context, after)), holdsTaps };

    // The name is stored again at the end, which is when others come to read it.
    if (guild === session.guild) rememberPlayer(services.db, player, guild);
    return { ...update(endingOf(context, after.session)), holdsTaps };
  });
