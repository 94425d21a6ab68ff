import type { APIMessage } from 'discord.js';
import {
  displayOf,
  gameTranslator,
  nextDailies,
  textFor,
  titleOf,
  today,
} from '../../discord/audience.ts';
import { customId, parseCustomId, type CustomId } from '../../discord/custom-id.ts';
import type { Audience } from '../../discord/feature.ts';
import { render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';
import { boldText } from '../../discord/user-text.ts';
import type { Poll } from '../../engine/extras.ts';
import type { Game } from '../../engine/game.ts';
import { evenChunks, sum } from '../../engine/lists.ts';
import type { Button, Field } from '../../engine/screen.ts';
import { lines, meter, small } from '../../engine/text.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { gamesOf, type Server } from '../../sessions/records/servers.ts';
import { standingsOf, streaksIn } from '../../sessions/records/standings.ts';
import { pollSeed, splitOf } from './polls.ts';

const BAR = 8;

/** A post's Play buttons carry its date, by which it is known again. */
const stampOf = (day: string): number => Number(day.replaceAll('-', ''));

export const isPostOf = ({ components = [] }: APIMessage, day: string): boolean =>
  components.some(
    (row) =>
      'components' in row &&
      row.components.some((part) => {
        const pressed = 'custom_id' in part ? parseCustomId(part.custom_id) : undefined;
        return pressed?.action === 'daily' && pressed.count === stampOf(day);
      }),
  );

function podiumOf(audience: Audience, guild: string, game: Game): Field {
  const { services, t } = audience;
  const { entries, total } = standingsOf(services.db, game, daysAfter(today(audience), -1), {
    player: '',
    guild,
    page: 0,
  });
  const streaks = streaksIn(services.db, guild, game, today(audience), 3).map(({ name, days }) =>
    t('post-streak', { name: boldText(name), days }),
  );
  return {
    name: `${game.emoji} ${titleOf(audience, game)}`,
    text: lines(
      total === 0 && t('post-nobody'),
      ...entries.slice(0, 3).map((entry) => textFor(audience, entry.summary)),
      total > 3 && small(t('extent', { players: total })),
      streaks.length > 0 && `🔥 ${streaks.join(' · ')}`,
    ),
  };
}

export const pollOf = (audience: Audience, game: Game, day: string): Poll | undefined =>
  game.extras.poll?.(pollSeed(audience.services, day), displayOf(audience, game));

function answerTo(audience: Audience, { guild, postedDay }: Server, game: Game): Field[] {
  const { services, t } = audience;
  const poll = postedDay === null ? undefined : pollOf(audience, game, postedDay);
  if (!poll || postedDay === null) return [];
  const split = splitOf(services.db, guild, postedDay);
  const total = sum(split.map(({ votes }) => votes));
  const shares = poll.choices.map(({ id, label, emoji = '', best }) => {
    const share = (split.find(({ choice }) => choice === id)?.votes ?? 0) / (total || 1);
    return `${meter(Math.round(share * BAR), BAR)} ${t.percent(share)} ${emoji} ${best ? `**${label}** ✅` : label}`;
  });
  return [{ name: t('post-answer', { votes: total }), text: lines(...shares, poll.answer) }];
}

export function postOf(audience: Audience, server: Server, day: string): Message {
  const { t } = audience;
  const games = gamesOf(server);
  const asker = games.find(({ extras }) => extras.poll !== undefined);
  const poll = asker && pollOf(audience, asker, day);
  const play = games.map((game): Button<CustomId> => ({
    label: gameTranslator(audience, game)('game-name'),
    emoji: game.emoji,
    style: 'primary',
    action: customId('daily', { text: game.id, count: stampOf(day) }),
  }));
  const choices = (poll?.choices ?? []).map(({ id, label, emoji }) => ({
    label,
    emoji,
    action: customId('poll', { text: `${asker?.id ?? ''} ${day} ${id}` }),
  }));

  const post = render({
    title: t('post-title', { day }),
    colour: SOULSEED_COLOUR,
    body: t('post-intro', { time: nextDailies(audience) }),
    fields: [
      ...games.map((game) => podiumOf(audience, server.guild, game)),
      ...(asker ? answerTo(audience, server, asker) : []),
    ],
    rows: [play, ...evenChunks(choices, 2)],
  });
  const question = poll ? render({ ...poll.question, footer: t('post-vote') }).embeds : [];
  return { ...post, embeds: [...post.embeds, ...question] };
}
