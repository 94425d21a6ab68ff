import { rememberPlayer } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { votePoll } from './polls.ts';
import { privately } from '../../discord/reply.ts';
import { unknownButton, type Handler } from '../../discord/context.ts';
import { pollOf } from './view.ts';
import { plainMessage } from '../../discord/render.ts';

export const pressPoll: Handler = async (context, { text }) => {
  const { services, player, guild, t } = context;
  const [game = '', day = '', choice = ''] = text.split(' ');
  const chosen = pollOf(context, gameById(game), day)?.choices.find(({ id }) => id === choice);
  if (!chosen || guild === null) throw unknownButton();
  await services.writer.write(() => {
    rememberPlayer(services.db, player, guild);
    votePoll(services.db, { player: player.id, guild, day, choice });
  });
  return privately(plainMessage(t('poll-voted', { choice: chosen.label })));
};
