import { userMention } from 'discord.js';
import { countdownTo, gameTranslator, titleOf } from '../../discord/audience.ts';
import { onBoard } from '../../discord/board/actions.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Audience } from '../../discord/feature.ts';
import { render, type Framed, type Message } from '../../discord/render.ts';
import { seedText } from '../../discord/seed-text.ts';
import { termsOf } from '../../discord/terms.ts';
import { boldText, plainText } from '../../discord/user-text.ts';
import type { Button } from '../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../engine/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { MAX_FOLDED } from '../../sessions/seeds/seeds.ts';
import { bucketOf } from '../../sessions/seeds/setups.ts';
import { endedInTime, whyBound } from './closing.ts';
import { hasBarredPlayer, SIDES, winnerOf, type Duel, type Side } from './duels.ts';
import { firstDifference, resultOf, verdictOf } from './result.ts';
import { sidesOf, type Sides } from './sides.ts';

// The public message of a duel.

const button = (
  t: Translator,
  { id }: Duel,
  text: string,
  style?: Button['style'],
): Button<CustomId> => ({
  label: t(`duel-${text}`),
  style,
  action: customId('duel', { session: id, text }),
});

type Part = Pick<Framed, 'body' | 'rows'>;

/** It says nothing of either game that would help the other player. */
function openPart(audience: Audience, sides: Sides): Part {
  const { t } = audience;
  const { duel, game, games, boldName } = sides;
  const seated = duel.opponent === null ? (['challenger'] as const) : SIDES;
  const progressOf = (side: Side): string => {
    const status = games[side]?.status;
    const name = boldName(side);
    if (!status) return t('duel-waiting', { name });
    return t(status === 'live' ? 'duel-playing' : 'duel-done', { name });
  };
  const mayCallOff = seated.some((side) => whyBound(games, side) === undefined);
  return {
    body: paragraphs(
      t(duel.opponent === null ? 'duel-open' : 'duel-named', {
        challenger: boldName('challenger'),
        opponent: boldName('opponent'),
      }),
      friendlyNote(audience, sides),
      lines(t('duel-ranking'), gameTranslator(audience, game)('game-ranking')),
      t('duel-terms', { time: countdownTo(duel.expiresAt) }),
      lines(...seated.map(progressOf)),
    ),
    rows: [
      [
        button(t, duel, 'play', 'success'),
        button(t, duel, 'refresh'),
        ...(mayCallOff ? [button(t, duel, 'decline')] : []),
      ],
    ],
  };
}

function friendlyNote(audience: Audience, { duel, game }: Sides): string {
  if (!duel.friendly) return '';
  const hasSeed = bucketOf(game, duel) !== null;
  return lines(
    audience.t('duel-friendly'),
    hasSeed && boldText(seedText(audience, duel.seed), 2 * MAX_FOLDED),
  );
}

/** It has no name, seed or result, and does not say which player is barred. */
function barredPart({ t }: Audience, { duel }: Sides): Part {
  const refresh = button(t, duel, 'refresh');
  if (duel.outcome !== null) return { body: t('duel-hidden'), rows: [[refresh]] };
  return { body: t('duel-on-hold', { time: countdownTo(duel.expiresAt) }), rows: [[refresh]] };
}

function whyUnplayed({ duel, games }: Sides): string {
  if (duel.outcome === 'declined') return 'duel-declined';
  if (duel.outcome === 'withdrawn') return 'duel-withdrawn';
  const both = [games.challenger, games.opponent];
  if (both.includes(undefined)) return 'duel-lapsed';
  // A game that was finished in time would have decided it, but for a bar.
  const finished = both.some((game) => game?.status === 'ended' && endedInTime(duel, game));
  return finished ? 'duel-lapsed-on-hold' : 'duel-lapsed-unfinished';
}

/** For a duel that lapsed or was called off. */
const unplayedPart = ({ t }: Audience, sides: Sides): Part => ({
  body: lines(
    t(whyUnplayed(sides), { challenger: sides.boldName('challenger') }),
    t('duel-uncounted'),
  ),
});

async function decidedPart(audience: Audience, sides: Sides): Promise<Part> {
  const { t } = audience;
  const { duel, game, games, name } = sides;
  const replays = SIDES.flatMap((side) => {
    const session = games[side];
    if (!session?.result) return [];
    return {
      label: t('duel-replay', { name: plainText(name(side), LONGEST_NAME) }),
      action: onBoard(session, 'replay'),
    };
  });
  // A level or a lesson is the same on every seed.
  const label = t(bucketOf(game, duel) === null ? 'duel-rematch-same' : 'duel-rematch');
  const rematch = { ...button(t, duel, 'rematch', 'primary'), label };
  const mayRematch = !duel.rematched && SIDES.every((side) => duel[side] !== null);
  return {
    body: paragraphs(
      verdictOf(audience, sides),
      friendlyNote(audience, sides),
      lines(...SIDES.map((side) => resultOf(audience, sides, side))),
      await firstDifference(audience, sides),
    ),
    rows: [replays, mayRematch ? [rematch] : []],
  };
}

/** Discord's limit on a name, with room for the marks that keep a right-to-left one in its place. */
const LONGEST_NAME = 40;

function partOf(audience: Audience, sides: Sides): Part | Promise<Part> {
  const { duel } = sides;
  if (duel.outcome === null) return openPart(audience, sides);
  const decided = duel.outcome === 'drawn' || winnerOf(duel);
  return decided ? decidedPart(audience, sides) : unplayedPart(audience, sides);
}

export async function duelMessage(audience: Audience, duel: Duel): Promise<Message> {
  const { services, t } = audience;
  const sides = await sidesOf(audience, duel);
  const { game, games } = sides;
  const { outcome, opponent } = duel;
  const barred = hasBarredPlayer(services.db, duel);
  const part = barred ? barredPart(audience, sides) : await partOf(audience, sides);
  const title = t(duel.friendly ? 'duel-title-friendly' : 'duel-title', {
    game: titleOf(audience, game),
  });
  const awaited = !barred && outcome === null && opponent !== null && !games.opponent;
  return {
    ...render({
      ...part,
      title: dotted(title, termsOf(audience, game, duel)),
      colour: game.colour,
    }),
    // Only a mention in the content can notify.
    content: awaited ? t('duel-ping', { mention: userMention(opponent) }) : '',
  };
}
