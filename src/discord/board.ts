import type { Viewing } from '../core/view.ts';
import { isOnlyGameOfItsKind, modeOf, type LoadedGame } from '../sessions/playing/session.ts';
import { readNotebook } from '../sessions/records/players.ts';
import { isInOpenDuel } from '../sessions/together/duels.ts';
import { displayOf, type Call } from './call.ts';
import { endingRows, playingRows } from './controls.ts';
import { waitingRoom } from './duel-card.ts';
import { boardFooter, refusalFooter } from './footer.ts';
import { partyBoard } from './party-board.ts';
import { present, type Message } from './present.ts';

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
  /** Why the move just pressed was not made. */
  refused?: string;
  /** It has just taken the place of the same seed under another code. */
  switched?: boolean;
}

export function board(
  call: Call,
  loaded: LoadedGame,
  { focus, refused, switched }: Drawing = {},
): Message {
  const { words } = call;
  const { session, game, state } = loaded;
  if (session.party !== null) return partyBoard(call, loaded, focus);
  const sealed = isInOpenDuel(call.store, session);
  if (sealed && session.status !== 'live') return waitingRoom(call, loaded);
  const viewing = viewingOf(call, loaded, focus);
  const screen = game.view.board(state, viewing);
  const givenUp = viewing.givenUp
    ? [{ name: words.say('the-end'), text: words.say('given-up') }]
    : [];
  return present({
    footer:
      refused === undefined || viewing.givenUp
        ? boardFooter(call, loaded, { sealed, assisted: viewing.assisted, switched })
        : refusalFooter(words, refused),
    title: screen.title,
    body: screen.body,
    colour: screen.colour,
    // Last, because on a phone only the end of a board is in view with its buttons.
    fields: [...(screen.fields ?? []), ...givenUp],
    rows: (session.status === 'live' ? playingRows : endingRows)(words, session, screen),
  });
}
