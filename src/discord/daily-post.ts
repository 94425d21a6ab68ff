import type { APIMessage } from 'discord.js';
import type { Poll } from '../core/extras.ts';
import type { Game } from '../core/game.ts';
import { evenChunks, sum } from '../core/lists.ts';
import type { Button, Field } from '../core/screen.ts';
import { lines, meter, small } from '../core/text.ts';
import { leaderboard, streaksIn } from '../sessions/records/standings.ts';
import { pollSeed, splitOf } from '../sessions/together/polls.ts';
import { gamesOf, type Server } from '../sessions/together/servers.ts';
import { displayOf, nextDailies, titleOf, today, wordsOf, type Audience } from './call.ts';
import { control, parseCustomId, type Control } from './custom-id.ts';
import { placingLine, PODIUM } from './placings.ts';
import { boldName, present, SOULSEED_COLOUR, withEmbedsLine, type Message } from './present.ts';

const BAR = 8;

/** A post's Play buttons carry its date, by which it is known again. */
const stampOf = (day: string): number => Number(day.replaceAll('-', ''));

export const isPostOf = ({ components = [] }: APIMessage, day: string): boolean =>
  components.some(
    (row) =>
      'components' in row &&
      row.components.some((part) => {
        const pressed = 'custom_id' in part ? parseCustomId(part.custom_id) : undefined;
        return pressed?.verb === 'daily' && pressed.count === stampOf(day);
      }),
  );

function podiumOf(audience: Audience, guild: string, game: Game): Field {
  const { store, words } = audience;
  const { entries, total } = leaderboard(store.db, game, 'yesterday', today(audience), {
    player: '',
    guild,
    page: 0,
  });
  const streaks = streaksIn(store.db, guild, game, today(audience), PODIUM).map(({ name, days }) =>
    words.say('post-streak', { name: boldName(name), days }),
  );
  return {
    name: `${game.emoji} ${titleOf(audience, game)}`,
    text: lines(
      total === 0 && words.say('post-nobody'),
      ...entries.slice(0, PODIUM).map((entry) => placingLine(audience, entry, false)),
      total > PODIUM && small(words.say('extent', { players: total })),
      streaks.length > 0 && `🔥 ${streaks.join(' · ')}`,
    ),
  };
}

export const pollOf = (audience: Audience, game: Game, day: string): Poll | undefined =>
  game.extras.poll?.(pollSeed(audience.store, day), displayOf(audience, game));

function answerTo(audience: Audience, { guild, postedDay }: Server, game: Game): Field[] {
  const { store, words } = audience;
  const poll = postedDay === null ? undefined : pollOf(audience, game, postedDay);
  if (!poll || postedDay === null) return [];
  const split = splitOf(store.db, guild, postedDay);
  const total = sum(split.map(({ votes }) => votes));
  const shares = poll.choices.map(({ id, label, emoji = '', best }) => {
    const share = (split.find(({ choice }) => choice === id)?.votes ?? 0) / (total || 1);
    return `${meter(Math.round(share * BAR), BAR)} ${words.percent(share)} ${emoji} ${best ? `**${label}** ✅` : label}`;
  });
  return [
    { name: words.say('post-answer', { votes: total }), text: lines(...shares, poll.answer) },
  ];
}

/** `day` is the server's own date. The dailies that it leads to are those of the UTC day. */
export function dailyPost(audience: Audience, server: Server, day: string): Message {
  const { words } = audience;
  const games = gamesOf(server);
  const asker = games.find(({ extras }) => extras.poll !== undefined);
  const poll = asker && pollOf(audience, asker, day);
  const play = games.map((game): Button<Control> => ({
    label: wordsOf(audience, game).say('game-name'),
    emoji: game.emoji,
    style: 'primary',
    action: control('daily', { text: game.id, count: stampOf(day) }),
  }));
  const choices = (poll?.choices ?? []).map(({ id, label, emoji }) => ({
    label,
    emoji,
    action: control('poll', { text: `${asker?.id ?? ''} ${day} ${id}` }),
  }));

  const post = present({
    title: words.say('post-title', { day }),
    colour: SOULSEED_COLOUR,
    body: words.say('post-intro', { time: nextDailies(audience) }),
    fields: [
      ...games.map((game) => podiumOf(audience, server.guild, game)),
      ...(asker ? answerTo(audience, server, asker) : []),
    ],
    rows: [play, ...evenChunks(choices, 2)],
  });
  const question = poll ? present({ ...poll.question, footer: words.say('post-vote') }).embeds : [];
  return withEmbedsLine(words, { ...post, embeds: [...post.embeds, ...question] });
}
