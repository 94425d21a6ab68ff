import { time, TimestampStyles } from 'discord.js';
import { gameTranslator } from '../../discord/audience.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import { dailyId } from '../../discord/daily-buttons.ts';
import type { Audience } from '../../discord/feature.ts';
import { render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';
import type { Button, Field } from '../../engine/screen.ts';
import { endOfDay } from '../../sessions/records/days.ts';
import type { DailyPost } from '../../sessions/records/posts.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { answerPage, questionPage } from './poll-view.ts';

/** Today's position comes last, next to the buttons that vote on it. */
export function drawPost(audience: Audience, post: DailyPost, podiums: Field[]): Message {
  const { t, zone } = audience;
  const { day, games } = post;
  const question = questionPage(audience, post);
  const play = games.map(gameById).map((game): Button<CustomId> => ({
    label: t('post-play', { game: gameTranslator(audience, game)('game-name') }),
    emoji: game.emoji,
    style: 'primary',
    action: dailyId(game.id, day),
  }));
  const head = render({
    title: t('post-title', { day }),
    colour: SOULSEED_COLOUR,
    body: t('post-intro', {
      until: time(new Date(endOfDay(day, zone)), TimestampStyles.LongDateShortTime),
    }),
    fields: podiums,
    rows: [...(question?.rows ?? []), play],
  });
  const polls = [answerPage(audience, post), question].flatMap((page) =>
    page ? render(page).embeds : [],
  );
  return { ...head, embeds: [...head.embeds, ...polls] };
}
