import { mapActions } from '../../core/screen.ts';
import { getVisible } from '../../sessions/playing/access.ts';
import { giveUp, playMoves } from '../../sessions/playing/play.ts';
import { loadGame, modeOf, type LoadedGame, type Session } from '../../sessions/playing/session.ts';
import { noteHelp } from '../../sessions/records/help.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { Refusal, refusal } from '../../sessions/refusal.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { refuseOpenDuel } from '../../sessions/together/duels.ts';
import { saidBy } from '../../words/index.ts';
import { privately, update, type Answer } from '../answer.ts';
import { board, viewingOf } from '../board.ts';
import { displayOf, say, titleOf, unknownControl, type Call, type Press } from '../call.ts';
import { confirmRows, controlOf, onBoard, takeButton } from '../controls.ts';
import type { Control } from '../custom-id.ts';
import { boldName, plainMessage, present, presentForm } from '../present.ts';

const notYours = ({ words }: Call, session: Session): Answer =>
  privately(
    plainMessage(words.say('not-yours', { name: boldName(session.name) }), [
      [takeButton(words, session.id)],
    ]),
  );

type OwnerPress<A> = (call: Call, loaded: LoadedGame, control: Control) => A;

/** For the board's player alone, or for anybody who can see a party. */
export const owned =
  <A>(press: OwnerPress<A>) =>
  (call: Call, control: Control): A | Answer => {
    const session = getVisible(call.store.db, call, control.session);
    return session.player === call.player.id || session.party !== null
      ? press(call, loadGame(session), control)
      : notYours(call, session);
  };

/** A press on an old copy of the board, or the second of a double click, only redraws it. */
export const current = <A>(press: OwnerPress<A>): ReturnType<typeof owned<A | Answer>> =>
  owned((call, loaded, control) =>
    control.count === loaded.session.revision
      ? press(call, loaded, control)
      : update(board(call, loaded)),
  );

/** The checks, the change and the drawing are one transaction: any fault undoes them all. */
export const written =
  (press: (call: Call, control: Control) => Answer): Press =>
  (call, control) =>
    call.store.writer.write(() => press(call, control));

/** The moves that a press or a modal asks for. */
export function movesAsked(
  { entered }: Call,
  { game, state }: LoadedGame,
  { text }: Control,
): string {
  if (entered?.text === undefined) return entered?.choice ?? text;
  const read = game.view.readMoves?.(state, entered.text);
  if (!read) throw unknownControl();
  if (!read.ok) throw new Refusal(saidBy(game, read.reason));
  return read.moves.join(',');
}

function tellDuel(call: Call, { session }: LoadedGame): void {
  if (session.duel !== null) call.wake('cards');
}

const move = written(
  current((call, loaded, control) => {
    const moved = playMoves(call.store, loaded, movesAsked(call, loaded, control));
    if (!moved.ok) return update(board(call, loaded, { refused: say(call, moved.reason) }));
    // Stored at the end, which is when others come to read it.
    if (moved.loaded.session.status !== 'live' && call.guild === loaded.session.guild)
      rememberPlayer(call.store.db, call.player, call.guild);
    if (moved.loaded.session.status !== 'live') tellDuel(call, loaded);
    return update(board(call, moved.loaded));
  }),
);

const look = current((call, loaded, { text }) => update(board(call, loaded, { focus: text })));

const aside = (to: 'private' | 'update'): Press =>
  owned(async (call, loaded, { text }) => {
    const { db, writer } = call.store;
    const { session, game, state } = loaded;
    // After its end, a game's asides are its review and its solution.
    if (session.status !== 'live') refuseOpenDuel(call.store, session);
    const screen = game.view.aside?.(state, text, viewingOf(call, loaded));
    if (!screen) throw refusal('page-gone');
    if (screen.spoils) {
      await writer.write(() => {
        rememberPlayer(db, call.player, call.guild);
        noteHelp(db, call.player.id, session);
      });
    }
    const rows = mapActions(screen.rows, (action) => controlOf(session, action, true));
    return { to, message: present({ ...screen, rows }) };
  });

const hint = current(async (call, loaded, { text }): Promise<Answer> => {
  const { db, workers, writer } = call.store;
  const { session, game, state } = loaded;
  const { hints, searches } = game.extras;
  if (modeOf(session) !== 'solo') throw refusal('no-help');
  if (!hints) throw unknownControl();
  const step = Number(text) || 0;
  const to = step > 0 ? 'update' : 'private';
  call.mayTakeLong(to);
  const advice = searches
    ? await workers.run({ player: session.player, lane: 'search' }, 'advise', {
        game: game.id,
        state,
      })
    : hints.find(state);
  await writer.write(() => noteHelp(db, session.player, session));
  const screen = hints.show(state, advice, step, {
    ...viewingOf(call, loaded),
    notebook: undefined,
  });
  return {
    to,
    message: present({
      ...screen,
      rows: mapActions(screen.rows, (action) => controlOf(session, action)),
    }),
  };
});

const form = current((call, { session, game, state }): Answer => {
  const shown = game.view.form?.(state, displayOf(call, game));
  if (!shown) throw unknownControl();
  return { to: 'modal', modal: presentForm(shown, onBoard(session, 'form')) };
});

const quit = owned((call, loaded) => {
  const { words } = call;
  const { session, game } = loaded;
  if (session.status !== 'live') return update(board(call, loaded));
  const rows = confirmRows(
    { label: words.say('quit-yes'), action: onBoard(session, 'giveup') },
    { label: words.say('quit-no'), action: onBoard(session, 'look') },
  );
  return update(
    plainMessage(words.say(`quit-${modeOf(session)}`, { title: titleOf(call, game) }), rows),
  );
});

const giveup = written(
  owned((call, loaded) => {
    giveUp(call.store, loaded);
    tellDuel(call, loaded);
    return update(board(call, loaded));
  }),
);

/** Offered for a game whose state cannot be read, which would otherwise stay unfinished for ever. */
const discard = written((call, control) => {
  const session = getVisible(call.store.db, call, control.session);
  if (session.player !== call.player.id) return notYours(call, session);
  giveUp(call.store, { session, game: gameById(session.game) });
  return update(plainMessage(call.words.say('discarded')));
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
