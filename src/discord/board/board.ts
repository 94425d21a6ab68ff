import { dotted, lines, paragraphs, small } from '../../engine/text.ts';
import type { Viewing } from '../../engine/view.ts';
import { isFirstAttempt } from '../../sessions/attempts.ts';
import { isLate } from '../../sessions/end.ts';
import { loadGame, type LoadedGame } from '../../sessions/load.ts';
import { allowedIn } from '../../sessions/modes.ts';
import { readPlayerData } from '../../sessions/records/players.ts';
import { bucketOf, gameById } from '../../sessions/seeds/setups.ts';
import { isOnlyGameOfItsKind, type Session } from '../../sessions/session.ts';
import { storyOf } from '../../sessions/workers/past.ts';
import { displayOf, playerName, titleOf } from '../audience.ts';
import type { Audience, Context } from '../feature.ts';
import { screensOf } from '../handlers.ts';
import { render, type Message } from '../render.ts';
import { codeText, seedText } from '../seed-text.ts';
import { plainText } from '../user-text.ts';
import { onBoard } from './actions.ts';
import { endingRows, playingRows } from './buttons.ts';

export function viewingOf(
  context: Context,
  { session, game, rules }: LoadedGame,
  focus = '',
): Viewing {
  const { db } = context.services;
  const { mode, revision, status } = session;
  const atAnEnd = revision === 0 || status !== 'live';
  return {
    ...displayOf(context, game),
    focus,
    allowed: allowedIn(mode, rules),
    shared: mode.shared,
    replaying: false,
    assisted: status === 'ended' && !session.playedOn ? session.assisted : session.hinted,
    newcomer: revision === 0 && !mode.shared && isOnlyGameOfItsKind(db, session),
    givenUp: status === 'given-up',
    settled: status !== 'live',
    playerData: atAnEnd && mode.help ? readPlayerData(db, session.player, game) : undefined,
  };
}

/** Draws a message at once, and again with the game's story if it has ended and has one. */
export function withStory(
  context: Context,
  session: Session,
  draw: (story?: unknown) => Message,
): Message {
  if (session.endedAt === null || !gameById(session.game).extras.story) return draw();
  return {
    ...draw(),
    fuller: async () => draw(await storyOf(context.services, context.player.id, session)),
  };
}

/** Plain text that tells a game from its player's others. A level's or a lesson's title does that. */
export function originOf(audience: Audience, session: Session, most?: number): string | undefined {
  const { mode, setup } = session;
  const named = screensOf(audience, mode)?.name(audience, session);
  const hasSeed = setup && bucketOf(gameById(session.game), session) !== null;
  return named ?? (hasSeed ? seedText(audience, setup.seed, most) : undefined);
}

/** For the footer of an ending or a replay. Undefined while the code is sealed. */
export const codeLine = (audience: Audience, { game, setup }: Session): string | undefined =>
  setup
    ? audience.t('code-shown', { code: codeText(audience, { game: gameById(game), setup }) })
    : undefined;

interface Drawing {
  focus?: string;
  /** Why the move just pressed was not made. */
  refused?: string;
  /** It has just taken the place of the same seed under another code. */
  switched?: boolean;
}

/** Why this board is not a first try that counts, if it is not. */
function noteOn(
  { services }: Context,
  { session, game }: LoadedGame,
  { assisted }: Viewing,
  switched = false,
): string | undefined {
  if (bucketOf(game, session) === null) return undefined;
  if (session.late || (session.status === 'live' && isLate(session, services.now())))
    return `note-late-${session.mode.name}`;
  if (session.playedOn) return 'note-practice';
  if (!isFirstAttempt(services.db, session)) return 'note-not-first';
  if (switched) return 'note-switched';
  return assisted ? 'note-assisted' : undefined;
}

export const captionOf = (context: Context, session: Session): string =>
  dotted(plainText(playerName(context, session)), originOf(context, session));

/** In place of an ending, whose result and review would help the other players. */
function sealedEnding(context: Context, session: Session): Message {
  const { t } = context;
  const game = gameById(session.game);
  const own = screensOf(context, session.mode)?.sealedButtons?.(context, session) ?? [];
  return render({
    author: captionOf(context, session),
    title: `${game.emoji} ${titleOf(context, game)}`,
    colour: game.colour,
    body: t(`handed-in-${session.mode.name}`),
    rows: [[...own, { label: t('button-sealed'), action: onBoard(session, 'look') }]],
  });
}

/** All that the bot adds goes above the game's own text, so that the board stays next to its buttons. */
export function drawBoard(
  context: Context,
  loaded: LoadedGame,
  { focus = '', refused, switched }: Drawing = {},
): Message {
  const { t } = context;
  const { session, game, state } = loaded;
  if (session.resultSealed) return sealedEnding(context, session);
  const own = screensOf(context, session.mode)?.board?.(context, loaded, focus);
  if (own) return own;

  const live = session.status === 'live';
  const viewing = viewingOf(context, loaded, focus);
  const note = noteOn(context, loaded, viewing, switched);
  const above = lines(
    refused !== undefined && !viewing.givenUp && t('no-move', { reason: refused }),
    viewing.givenUp && `🏳️ ${t('given-up')}`,
    note && small(t(note)),
  );
  const draw = (story?: unknown): Message => {
    const screen = game.view.board(state, { ...viewing, story });
    return render({
      ...screen,
      author: captionOf(context, session),
      body: paragraphs(above, screen.body),
      footer: live ? undefined : codeLine(context, session),
      rows: live ? playingRows(t, session, screen) : endingRows(context, session, screen),
    });
  };
  return live ? draw() : withStory(context, session, draw);
}

/** A stored game's board as it now stands. */
export const board = (context: Context, session: Session, drawing?: Drawing): Message =>
  session.resultSealed
    ? sealedEnding(context, session)
    : drawBoard(context, loadGame(context.services.db, session), drawing);
