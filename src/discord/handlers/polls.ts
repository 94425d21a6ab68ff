import { rememberPlayer } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { votePoll } from '../../sessions/together/polls.ts';
import { privately } from '../answer.ts';
import { unknownControl, type Press } from '../call.ts';
import { pollOf } from '../daily-post.ts';
import { plainMessage } from '../present.ts';

export const pressPoll: Press = async (call, { text }) => {
  const { store, player, guild, words } = call;
  const [game = '', day = '', choice = ''] = text.split(' ');
  const chosen = pollOf(call, gameById(game), day)?.choices.find(({ id }) => id === choice);
  if (!chosen || guild === null) throw unknownControl();
  await store.writer.write(() => {
    rememberPlayer(store.db, player, guild);
    votePoll(store.db, { player: player.id, guild, day, choice });
  });
  return privately(plainMessage(words.say('poll-voted', { choice: chosen.label })));
};
