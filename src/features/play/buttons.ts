import { mapActions } from '../../engine/screen.ts';
import { getVisible } from '../../sessions/access.ts';
import { giveUp, playMoves } from '../../sessions/move.ts';
import { loadGame, modeOf, type LoadedGame, type Session } from '../../sessions/session.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { UserError, userError } from '../../sessions/user-error.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { refuseOpenDuel } from '../duel/duels.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { board, viewingOf } from '../../discord/board/board.ts';
import {
  displayOf,
  say,
  titleOf,
  unknownButton,
  type Context,
  type Handler,
} from '../../discord/context.ts';
import { confirmRows, controlOf, onBoard, takeButton } from '../../discord/board/rows.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import { boldName, plainMessage, render, renderForm } from '../../discord/render.ts';

const notYours = ({ t }: Context, session: Session): Reply =>
  privately(
    plainMessage(t('not-yours', { name: boldName(session.name) }), [[takeButton(t, session.id)]]),
  );

type OwnerPress<A> = (context: Context, loaded: LoadedGame, control: CustomId) => A;

/** For the board's player alone, or for anybody who can see a party. */
export const owned =
  <A>(press: OwnerPress<A>) =>
  (context: Context, control: CustomId): A | Reply => {
    const session = getVisible(context.services.db, context, control.session);
    return session.player === context.player.id || session.party !== null
      ? press(context, loadGame(session), control)
      : notYours(context, session);
  };

/** A press on an old copy of the board, or the second of a double click, only redraws it. */
export const current = <A>(press: OwnerPress<A>): ReturnType<typeof owned<A | Reply>> =>
  owned((context, loaded, control) =>
    control.count === loaded.session.revision
      ? press(context, loaded, control)
      : update(board(context, loaded)),
  );

/** The checks, the change and the drawing are one transaction: any fault undoes them all. */
export const written =
  (press: (context: Context, control: CustomId) => Reply): Handler =>
  (context, control) =>
    context.services.writer.write(() => press(context, control));

/** The moves that a press or a modal asks for. */
export function movesAsked(
  { entered }: Context,
  { game, state }: LoadedGame,
  { text }: CustomId,
): string {
  if (entered?.text === undefined) return entered?.choice ?? text;
  const read = game.view.readMoves?.(state, entered.text);
  if (!read) throw unknownButton();
  if (!read.ok) throw new UserError(fromGame(game, read.reason));
  return read.moves.join(',');
}

function tellDuel(context: Context, { session }: LoadedGame): void {
  if (session.duel !== null) context.wake('cards');
}

const move = written(
  current((context, loaded, control) => {
    const moved = playMoves(context.services, loaded, movesAsked(context, loaded, control));
    if (!moved.ok) return update(board(context, loaded, { refused: say(context, moved.reason) }));
    // Stored at the end, which is when others come to read it.
    if (moved.loaded.session.status !== 'live' && context.guild === loaded.session.guild)
      rememberPlayer(context.services.db, context.player, context.guild);
    if (moved.loaded.session.status !== 'live') tellDuel(context, loaded);
    return update(board(context, moved.loaded));
  }),
);

const look = current((context, loaded, { text }) =>
  update(board(context, loaded, { focus: text })),
);

const ephemeralPage = (to: 'private' | 'update'): Handler =>
  owned(async (context, loaded, { text }) => {
    const { db, writer } = context.services;
    const { session, game, state } = loaded;
    // After its end, a game's asides are its review and its solution.
    if (session.status !== 'live') refuseOpenDuel(context.services, session);
    const screen = game.view.ephemeralPage?.(state, text, viewingOf(context, loaded));
    if (!screen) throw userError('page-gone');
    if (screen.spoils) {
      await writer.write(() => {
        rememberPlayer(db, context.player, context.guild);
        noteAssistance(db, context.player.id, session);
      });
    }
    const rows = mapActions(screen.rows, (action) => controlOf(session, action, true));
    return { to, message: render({ ...screen, rows }) };
  });

const hint = current(async (context, loaded, { text }): Promise<Reply> => {
  const { db, workers, writer } = context.services;
  const { session, game, state } = loaded;
  const { hints, searches } = game.extras;
  if (modeOf(session) !== 'solo') throw userError('no-help');
  if (!hints) throw unknownButton();
  const step = Number(text) || 0;
  const to = step > 0 ? 'update' : 'private';
  context.mayTakeLong(to);
  const advice = searches
    ? await workers.run({ player: session.player, lane: 'search' }, 'advise', {
        game: game.id,
        state,
      })
    : hints.find(state);
  await writer.write(() => noteAssistance(db, session.player, session));
  const screen = hints.show(state, advice, step, {
    ...viewingOf(context, loaded),
    playerData: undefined,
  });
  return {
    to,
    message: render({
      ...screen,
      rows: mapActions(screen.rows, (action) => controlOf(session, action)),
    }),
  };
});

const form = current((context, { session, game, state }): Reply => {
  const shown = game.view.form?.(state, displayOf(context, game));
  if (!shown) throw unknownButton();
  return { to: 'modal', modal: renderForm(shown, onBoard(session, 'form')) };
});

const quit = owned((context, loaded) => {
  const { t } = context;
  const { session, game } = loaded;
  if (session.status !== 'live') return update(board(context, loaded));
  const rows = confirmRows(
    { label: t('quit-yes'), action: onBoard(session, 'giveup') },
    { label: t('quit-no'), action: onBoard(session, 'look') },
  );
  return update(
    plainMessage(t(`quit-${modeOf(session)}`, { title: titleOf(context, game) }), rows),
  );
});

const giveup = written(
  owned((context, loaded) => {
    giveUp(context.services, loaded);
    tellDuel(context, loaded);
    return update(board(context, loaded));
  }),
);

/** Offered for a game whose state cannot be read, which would otherwise stay unfinished for ever. */
const discard = written((context, control) => {
  const session = getVisible(context.services.db, context, control.session);
  if (session.player !== context.player.id) return notYours(context, session);
  giveUp(context.services, { session, game: gameById(session.game) });
  return update(plainMessage(context.t('discarded')));
});

export const PLAYING = {
  move,
  look,
  aside: ephemeralPage('private'),
  turn: ephemeralPage('update'),
  hint,
  form,
  quit,
  giveup,
  discard,
};
