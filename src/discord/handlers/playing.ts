import { mapActions } from '../../core/screen.ts';
import { giveUp, noteHint, playMove } from '../../sessions/playing/play.ts';
import { Refusal } from '../../sessions/refusal.ts';
import {
  getSession,
  loadGame,
  type Session,
  type LoadedGame,
} from '../../sessions/playing/session.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { privately, update, type Answer } from '../answer.ts';
import { board, controlOf, onBoard, takeButton } from '../board.ts';
import { unknownControl, type Call, type Press } from '../call.ts';
import type { Control } from '../custom-id.ts';
import { asText, plainMessage, present, presentForm } from '../present.ts';

const notYours = (session: Session): Answer =>
  privately(
    plainMessage(`This is **${asText(session.name)}**'s game, so your press changed nothing.`, [
      [takeButton(session)],
    ]),
  );

type OwnerPress<A> = (call: Call, loaded: LoadedGame, control: Control) => A;

/** For the board's player alone. */
export const owned =
  <A>(press: OwnerPress<A>) =>
  (call: Call, control: Control): A | Answer => {
    const session = getSession(call.store.db, control.session);
    return session.player === call.player.id
      ? press(call, loadGame(session), control)
      : notYours(session);
  };

/** A press on an old copy of the board, or the second of a double click, only redraws it. */
export const current = <A>(press: OwnerPress<A>): ReturnType<typeof owned<A | Answer>> =>
  owned((call, loaded, control) =>
    control.count === loaded.session.revision
      ? press(call, loaded, control)
      : update(board(call.store.db, loaded)),
  );

/** The checks, the change and the drawing are one transaction: any fault undoes them all. */
const written =
  (press: (call: Call, control: Control) => Answer): Press =>
  (call, control) =>
    call.store.writer.write(() => press(call, control));

const move = written(
  current(({ store }, loaded, { text }) => {
    const moved = playMove(store, loaded, text);
    return update(
      moved.ok ? board(store.db, moved.loaded) : board(store.db, loaded, { refusal: moved.reason }),
    );
  }),
);

const look = current(({ store }, loaded, { text }) =>
  update(board(store.db, loaded, { focus: text })),
);

const aside = (place: 'private' | 'update'): Press =>
  owned((_, { session, game, state }, { text }) => {
    const screen = game.aside?.(state, text, session.status === 'given-up');
    if (!screen) throw new Refusal('The game has moved on, so that page is no longer there.');
    const rows = mapActions(screen.rows, (action) => controlOf(session, action, true));
    return { to: place, message: present({ ...screen, rows }) };
  });

const hint = current(async (call, { session, game, state }) => {
  const { db, workers, writer } = call.store;
  if (session.day !== null) throw new Refusal('A daily is played without hints.');
  call.mayTakeLong('private');
  const page = game.searches
    ? await workers.run(call.player.id, 'hint', { game: game.id, state })
    : game.hint?.(state);
  if (!page) throw unknownControl();
  await writer.write(() => noteHint(db, session));
  return privately(present(page));
});

const form = current((_, { session, game, state }): Answer => {
  const shown = game.form?.(state);
  if (!shown) throw unknownControl();
  return { to: 'modal', modal: presentForm(shown, onBoard(session, 'form')) };
});

const quit = owned(({ store }, loaded) => {
  const { session } = loaded;
  if (session.status !== 'live') return update(board(store.db, loaded));
  const stake =
    session.day === null ? 'It cannot be resumed.' : 'There is no second try at a daily.';
  return update(
    plainMessage(`Give up this game of ${loaded.game.title}? ${stake}`, [
      [
        { label: 'Yes, give up', style: 'danger', action: onBoard(session, 'giveup') },
        { label: 'Keep playing', style: 'primary', action: onBoard(session, 'look') },
      ],
    ]),
  );
});

const giveup = written(
  owned(({ store }, loaded) => {
    giveUp(store, loaded);
    return update(board(store.db, { ...loaded, session: getSession(store.db, loaded.session.id) }));
  }),
);

/** Offered for a game whose state cannot be read, which would otherwise stay unfinished for ever. */
const discard = written(({ store, player }, control) => {
  const session = getSession(store.db, control.session);
  if (session.player !== player.id) return notYours(session);
  giveUp(store, { session, game: gameById(session.game) });
  return update(plainMessage('That game is put away.'));
});

export const PLAYING = {
  move,
  look,
  aside: aside('private'),
  turn: aside('update'),
  hint,
  form,
  quit,
  giveup,
  discard,
};
