import type { Game } from '../core/game.ts';
import { remembered } from '../core/memory.ts';
import type { Field } from '../core/screen.ts';
import { lines } from '../core/text.ts';
import type { Viewing } from '../core/view.ts';
import type { Words } from '../core/words.ts';
import { isFirstAttempt } from '../sessions/playing/play.ts';
import {
  isOnlyGameOfItsKind,
  ledgerOf,
  modeOf,
  type LoadedGame,
  type Session,
} from '../sessions/playing/session.ts';
import { isPastGrace } from '../sessions/records/days.ts';
import { readNotebook } from '../sessions/records/players.ts';
import { isInOpenDuel } from '../sessions/together/duels.ts';
import { displayOf, playerName, type Call } from './call.ts';
import { endingRows, playingRows } from './controls.ts';
import { waitingRoom } from './duel-card.ts';
import { partyBoard } from './party-board.ts';
import { fewEmoji, isolated, present, type Message } from './present.ts';

/** The code below carries the seed whole. */
const SEED_EMOJI = 4;

/** A name or a seed, as every board of its game shows it. */
const inFooter = remembered((text: string) => isolated(fewEmoji(text, SEED_EMOJI)), 500);

export function footerOf(words: Words, game: Game, session: Session): string {
  const { seed, code, day } = session;
  // A lesson or a level is the same on every seed.
  const seeded = ledgerOf(game, session) !== null;
  return lines(
    day === null
      ? seeded && words.say('footer-seed', { seed: inFooter(seed) })
      : words.say('footer-daily', { day }),
    words.say('footer-code', { code }),
  );
}

/** Why this board is not a first try that counts, if it is not. */
function standingOf({ store }: Call, session: Session): string | undefined {
  const live = session.status === 'live';
  if (session.late || (live && session.day !== null && isPastGrace(session.day, store.now())))
    return 'note-late';
  if (session.firstEnding) return 'note-practice';
  return isFirstAttempt(store.db, session) ? undefined : 'note-not-first';
}

function withStanding(
  footer: string,
  call: Call,
  { session, game }: LoadedGame,
  { assisted }: Viewing,
): string {
  if (ledgerOf(game, session) === null) return footer;
  const standing = standingOf(call, session);
  if (standing) return lines(footer, call.words.say(standing));
  // This comes in the middle of a game, where a line of its own would move the buttons.
  return assisted ? `${footer} · ${call.words.say('note-assisted')}` : footer;
}

export function viewingOf(call: Call, { session, game }: LoadedGame, focus = ''): Viewing {
  const { db } = call.store;
  const mode = modeOf(session);
  const atAnEnd = session.revision === 0 || session.status !== 'live';
  const { words, tileset } = displayOf(call, game);
  return {
    words,
    tileset,
    focus,
    mode,
    assisted:
      session.status === 'ended' && !session.firstEnding ? session.assisted : session.hinted,
    newcomer: session.revision === 0 && isOnlyGameOfItsKind(db, session),
    givenUp: session.status === 'given-up',
    settled: session.status !== 'live',
    notebook: atAnEnd && mode === 'solo' ? readNotebook(db, session.player, game) : undefined,
  };
}

interface Drawing {
  focus?: string;
  /** Such as why the move just pressed was not made. */
  notice?: Field;
}

export function board(call: Call, loaded: LoadedGame, { focus, notice }: Drawing = {}): Message {
  const { words } = call;
  const { session, game, state } = loaded;
  if (session.party !== null) return partyBoard(call, loaded, focus);
  const sealed = isInOpenDuel(call.store, session);
  if (sealed && session.status !== 'live') return waitingRoom(call, loaded);
  const viewing = viewingOf(call, loaded, focus);
  const screen = game.view.board(state, viewing);
  const last =
    session.status === 'given-up'
      ? { name: words.say('the-end'), text: words.say('given-up') }
      : notice;
  const about = sealed ? words.say('footer-duel') : footerOf(words, game, session);
  return present({
    // The name is down here because an author's line costs a phone 27 px.
    footer: withStanding(
      `${inFooter(playerName(call, session))} · ${about}`,
      call,
      loaded,
      viewing,
    ),
    title: screen.title,
    body: screen.body,
    colour: screen.colour,
    // Last, because on a phone only the end of a board is in view with its buttons.
    fields: [...(screen.fields ?? []), ...(last ? [last] : [])],
    rows: (session.status === 'live' ? playingRows : endingRows)(words, session, screen),
  });
}
