import { today } from '../../discord/audience.ts';
import { board } from '../../discord/board/board.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import { dailyId, dayOfButton } from '../../discord/daily-buttons.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { plainMessage, type Message } from '../../discord/render.ts';
import { privately } from '../../discord/reply.ts';
import type { Game } from '../../engine/game.ts';
import type { Button } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { findDaily } from '../../sessions/records/dailies.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { userError } from '../../sessions/user-error.ts';
import { startDaily } from './start.ts';

/** Today's daily is offered and not started, since the player did not ask to spend that try. */
function notToday(context: Context, game: Game, day: string): Message {
  const { services, player, t } = context;
  const date = today(context);
  const unfinished = findDaily(services, player.id, game.id, day)?.status === 'live';
  const goOn: Button<CustomId> = {
    label: t('daily-go-on', { day }),
    action: customId('dailytry', { text: `${game.id} ${day}` }),
  };
  const playToday: Button<CustomId> = {
    label: t('play-daily'),
    emoji: game.emoji,
    style: 'primary',
    action: dailyId(game.id, date),
  };
  return plainMessage(
    lines(t('daily-other-day', { day, today: date }), unfinished && t('daily-unfinished')),
    [unfinished ? [goOn] : [], [playToday]],
  );
}

export const playDaily: Handler = (context, id) => {
  const game = gameById(id.text);
  const day = dayOfButton(id);
  return day === undefined || day === today(context)
    ? startDaily(context, game)
    : privately(notToday(context, game, day));
};

export const resumeDaily: Handler = (context, { text }) => {
  const [game = '', day = ''] = text.split(' ');
  const session = findDaily(context.services, context.player.id, game, day);
  if (!session) throw userError('game-gone');
  return privately(board(context, session));
};
