import { eq } from 'drizzle-orm';
import { pollVotes } from '../../db/schema/dailies.ts';
import type { Feature, Handler } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { plainMessage } from '../../discord/render.ts';
import { privately } from '../../discord/reply.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { votePoll } from './polls.ts';
import { Poster } from './poster.ts';
import { pollOf } from './view.ts';

const pressPoll: Handler = async (context, { text }) => {
  const { services, player, guild, t } = context;
  const [game = '', day = '', choice = ''] = text.split(' ');
  const chosen = pollOf(context, gameById(game), day)?.choices.find(({ id }) => id === choice);
  if (!chosen || guild === null) throw new UnknownButton();
  await services.writer.write(() => {
    rememberPlayer(services.db, player, guild);
    votePoll(services.db, { player: player.id, guild, day, choice });
  });
  return privately(plainMessage(t('poll-voted', { choice: chosen.label })));
};

export const dailyPost: Feature = {
  buttons: { poll: pressPoll },
  jobs: { posts: (services, signal) => new Poster(services).round(signal) },
  personalData: {
    export: ({ db }, player) => ({
      pollVotes: db.select().from(pollVotes).where(eq(pollVotes.player, player)).all(),
    }),
  },
};
