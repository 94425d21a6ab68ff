import type { Handler } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { plainMessage } from '../../discord/render.ts';
import { privately } from '../../discord/reply.ts';
import { refuseBarred } from '../../sessions/records/bars.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { postsIn, type DailyPost } from '../../sessions/records/posts.ts';
import { userError } from '../../sessions/user-error.ts';
import { storeOutcome } from './claims.ts';
import { pollOf } from './poll-view.ts';
import { pinOldPolls, storeVote } from './polls.ts';

/** A poll is open until the next post, which counts its votes as it is claimed. */
function openPost(posts: DailyPost[], day: string): DailyPost {
  const post = posts.find(
    (each) => each.day === day || each.status === 'posted' || each.status === 'claimed',
  );
  if (post?.day !== day) throw userError('poll-closed');
  return post;
}

export const vote: Handler = async (context, { text }) => {
  const { services, interaction, player, guild, t } = context;
  const { db } = services;
  const [game = '', day = '', choice = ''] = text.split(' ');
  const message = pressedMessage(interaction)?.id;
  if (guild === null || message === undefined) throw new UnknownButton();
  await pinOldPolls(services);
  return services.writer.write(() => {
    refuseBarred(db, guild, player.id);
    const post = openPost(postsIn(db, guild), day);
    const chosen = pollOf(context, game, day)?.choices.find(({ id }) => id === choice);
    if (!chosen) throw new UnknownButton();
    // The press proves that a doubtful post arrived, so the next one owes it an answer.
    if (post.status !== 'posted')
      storeOutcome(db, post, { status: 'posted', message, named: true });
    rememberPlayer(db, player, guild);
    storeVote(db, { player: player.id, guild, day, choice });
    return privately(plainMessage(t('poll-voted', { choice: chosen.label })));
  });
};
