import { today } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { customIdsOn, pressedMessage } from '../../discord/interactions.ts';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { lines } from '../../engine/text.ts';
import { findVisible } from '../../sessions/access.ts';
import { isSealedSeed } from '../../sessions/modes.ts';
import { parseCode } from '../../sessions/seeds/codes.ts';
import { dayOfSeed } from '../../sessions/seeds/contest-seeds.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import type { Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';

/** What a card is about. It outlives its game, whose player may delete it. */
export interface Subject {
  /** The game's id, whether or not that is still stored. */
  id: number;
  game: Game;
  session?: Session;
  /** Null while it is sealed, or if it was sealed when the card last had a game. */
  setup: Setup | null;
  /** Set for a daily, or for practice on one. */
  day: string | undefined;
}

export const subjectOfGame = (session: Session): Subject => ({
  id: session.id,
  session,
  game: gameById(session.game),
  setup: session.setup,
  day: session.day ?? dayOfSeed(session.setup?.seed ?? ''),
});

/** A daily's card may have no code, so its button names the game and the date. */
export const playId = ({ id, game, day }: Subject): CustomId =>
  customId('take', { session: id, text: day === undefined ? '' : `${game.id} ${day}` });

function subjectOnCard(context: Context, id: number): Subject {
  const message = context.isShown(id) ? pressedMessage(context.interaction) : null;
  // The first release put the code in the embed.
  const coded = parseCode(lines(message?.content, message?.embeds[0]?.description ?? undefined));
  if (coded) {
    const { game, setup } = coded;
    const sealed = isSealedSeed(context.services, setup.seed);
    return { id, game, setup: sealed ? null : setup, day: dayOfSeed(setup.seed) };
  }
  const play = customIdsOn(message).find(({ action }) => action === 'take');
  const [game, day] = play?.text.split(' ') ?? [];
  if (!game) throw userError('game-gone');
  return { id, game: gameById(game), setup: null, day };
}

/** A game that the asker may see, or else what the card that they pressed says of it. */
export function subjectOf(context: Context, id: number): Subject {
  const session = findVisible(context.services, context, id);
  return session ? subjectOfGame(session) : subjectOnCard(context, id);
}

/** Its daily is no longer today's, and neither a code nor a game is left to play it from. */
export const isLost = (context: Context, { setup, session, day }: Subject): boolean =>
  !setup && !session && day !== today(context);
