import { messageLink, roleMention } from 'discord.js';
import { gameTranslator, titleOf } from '../../../discord/audience.ts';
import type { CustomId } from '../../../discord/custom-id.ts';
import type { Context } from '../../../discord/feature.ts';
import { failureText } from '../../../discord/posting-failures.ts';
import { canPing } from '../../../discord/posting-permissions.ts';
import { render, type Message } from '../../../discord/render.ts';
import type { Button, Page } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import { gameById } from '../../../sessions/seeds/setups.ts';
import { isCurrent, phaseOf, roundsOf, type Cup, type Phase } from '../cups.ts';
import { findEntry, findRoundGame } from '../entries.ts';
import { aboutCup, cupId, MANAGERS, turnTo } from '../ids.ts';
import { nextRoundButton } from '../playing.ts';
import { postsOf, type CupPost } from '../posts.ts';
import { cardPage, CUP_COLOUR, cupRules, cupTitle } from './card.ts';
import { resultsPage, tableButton } from './results.ts';

/** Where the cup's latest message is, and for a manager, what keeps one from being posted or from pinging. */
function postsText(context: Context, cup: Cup, posts: CupPost[]): string {
  const { services, server, t } = context;
  const { guild, channel } = cup;
  const posted = posts.findLast(({ message }) => message !== null);
  const link = posted?.message
    ? t('cup-link', { link: messageLink(posted.channel, posted.message, guild) })
    : undefined;
  if (!context.may(...MANAGERS)) return link ?? '';

  const failed = posts.findLast(({ failure }) => failure !== null);
  const role = isCurrent(cup, services.now()) ? server?.role : undefined;
  const pingable = role && canPing(services.client, { guild, channel, role });
  return lines(
    link,
    failed?.failure
      ? `⚠️ ${t('cup-not-posted')} ${failureText(t, failed.failure, failed.channel)}`
      : undefined,
    role ? t(pingable ? 'cup-pings' : 'cup-cannot-ping', { role: roleMention(role) }) : undefined,
  );
}

function managerButtons(context: Context, cup: Cup, posts: CupPost[]): Button<CustomId>[] {
  const { services, t } = context;
  if (!context.may(...MANAGERS)) return [];
  const offered = {
    close: phaseOf(cup, services.now()) === 'open',
    cancel: isCurrent(cup, services.now()),
    repost: posts.some(({ failure }) => failure !== null),
  };
  return Object.entries(offered).flatMap(([action, shown]) =>
    shown ? { label: t(`cup-button-${action}`), action: cupId(action, cup.id) } : [],
  );
}

/** The card, with how far the asker has got in each round. */
const progressPage = (context: Context, cup: Cup): Page =>
  cardPage(context, cup, (round) => {
    const status = findRoundGame(context.services, round, context.player.id)?.status;
    return status && context.t(`cup-game-${status}`);
  });

/** One cup, for the asker alone. `news` says what their press has just done. */
export async function detailsPage(context: Context, cup: Cup, news = ''): Promise<Message> {
  const { services, player, t } = context;
  const phase = phaseOf(cup, services.now());
  const posts = postsOf(services.db, cup.id);
  const entry = findEntry(services.db, cup.id, player.id);
  const page =
    phase === 'closed'
      ? await resultsPage(context, cup)
      : { ...progressPage(context, cup), rows: [] };
  const own: Record<Phase, Button<CustomId>[]> = {
    upcoming: [],
    open: nextRoundButton(context, cup.id),
    scoring: [{ label: t('cup-results'), style: 'primary', action: cupId('details', cup.id) }],
    closed: [
      tableButton(t, cup),
      ...(entry
        ? [{ label: t('cup-own-rounds'), action: cupId('entrant', cup.id, entry.id) }]
        : []),
    ],
    cancelled: [],
  };
  return render({
    ...page,
    body: paragraphs(
      news,
      page.body,
      entry?.struck ? t('cup-struck') : '',
      postsText(context, cup, posts),
    ),
    rows: [
      ...page.rows,
      [
        ...own[phase],
        { label: t('cup-rules'), action: cupId('rules', cup.id) },
        { label: t('cup-all'), action: cupId('list') },
      ],
      managerButtons(context, cup, posts),
    ],
  });
}

export const showDetails = aboutCup(async (context, cup) => {
  if (phaseOf(cup, context.services.now()) === 'scoring') context.services.wake('cups');
  return turnTo(context, await detailsPage(context, cup));
});

/** How the cup is played and scored, and how each of its games decides places. */
export const showRules = aboutCup((context, cup) => {
  const { services, t } = context;
  const games = new Set(roundsOf(services.db, cup.id).map(({ game }) => gameById(game)));
  const rankings = [...games].map((game) => ({
    name: t('cup-ranking', { game: titleOf(context, game) }),
    text: gameTranslator(context, game)('game-ranking'),
  }));
  const message = render({
    title: cupTitle(context, cup),
    colour: CUP_COLOUR,
    body: '',
    fields: [...cupRules(t), ...rankings],
    rows: [[{ label: t('cup-open-page'), action: cupId('details', cup.id) }]],
  });
  return turnTo(context, message);
});
