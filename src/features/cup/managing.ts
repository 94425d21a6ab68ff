import { channelMention } from 'discord.js';
import type { Context, Handler } from '../../discord/feature.ts';
import { holdsTaps, inTransaction, requirePermission } from '../../discord/handlers.ts';
import { failureText } from '../../discord/posting-failures.ts';
import { missingToPost } from '../../discord/posting-permissions.ts';
import { confirmRows, plainMessage } from '../../discord/render.ts';
import { boldText } from '../../discord/user-text.ts';
import { userError } from '../../sessions/user-error.ts';
import { changeCup, endCup, type Cup } from './cups.ts';
import { aboutCup, cupId, MANAGERS, requirePhase, turnTo } from './ids.ts';
import { redirectPosts } from './posts.ts';

/** Gives the channel that the interaction came from, or says why the bot cannot post there. */
export function requirePosting({ services, interaction, t }: Context): string {
  const channel = interaction.channelId ?? '';
  const missing = missingToPost(services.client, channel, interaction);
  if (missing.length === 0) return channel;
  throw userError('cup-cannot-post', {
    why: failureText(t, { reason: 'permissions', missing }, channel),
  });
}

type Ending = NonNullable<Cup['ending']>;

/** A cup that has not opened has nothing to score, so it can only be cancelled. */
function requireEnding(context: Context, cup: Cup, ending: Ending): void {
  requirePermission(context, MANAGERS);
  requirePhase(context, cup, 'open', ...(ending === 'cancelled' ? (['upcoming'] as const) : []));
}

export const askToEnd = (ending: Ending): Handler =>
  holdsTaps(
    aboutCup((context, cup) => {
      const { t } = context;
      requireEnding(context, cup, ending);
      const rows = confirmRows(
        { label: t(`cup-yes-${ending}`), action: cupId(ending, cup.id) },
        { label: t('cup-keep'), action: cupId('keep', cup.id) },
      );
      return turnTo(
        context,
        plainMessage(t(`cup-ask-${ending}`, { name: boldText(cup.name) }), rows),
      );
    }),
  );

export const confirmEnding = (ending: Ending): Handler =>
  holdsTaps(
    inTransaction(
      aboutCup((context, cup) => {
        const { services, t } = context;
        requireEnding(context, cup, ending);
        endCup(services, cup, ending);
        services.wake('cups');
        const news = t(`cup-now-${ending}`, {
          name: boldText(cup.name),
          channel: channelMention(cup.channel),
        });
        return turnTo(
          context,
          plainMessage(news, [[{ label: t('cup-all'), action: cupId('list') }]]),
        );
      }),
    ),
  );

/** For a cup whose channel took no post: moves its messages to the one that the manager is in. */
export const repost = inTransaction(
  aboutCup((context, cup) => {
    const { services, t } = context;
    requirePermission(context, MANAGERS);
    const channel = requirePosting(context);
    changeCup(services.db, cup.id, { channel });
    redirectPosts(services, cup.id, channel);
    services.wake('cupMessages');
    return turnTo(context, plainMessage(t('cup-moved', { name: boldText(cup.name) })));
  }),
);
