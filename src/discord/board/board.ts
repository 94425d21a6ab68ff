import type { Viewing } from '../../engine/view.ts';
import { isOnlyGameOfItsKind, modeOf, type LoadedGame } from '../../sessions/session.ts';
import { readPlayerData } from '../../sessions/records/players.ts';
import { isInOpenDuel } from '../../features/duel/duels.ts';
import { displayOf, type Context } from '../context.ts';
import { endingRows, playingRows } from './rows.ts';
import { waitingRoom } from '../../features/duel/view.ts';
import { boardFooter, refusalFooter } from './footer.ts';
import { partyBoard } from '../../features/party/view.ts';
import { render, type Message } from '../render.ts';

export function viewingOf(context: Context, { session, game }: LoadedGame, focus = ''): Viewing {
  const { db } = context.services;
  const mode = modeOf(session);
  const atAnEnd = session.revision === 0 || session.status !== 'live';
  const { t, tileset } = displayOf(context, game);
  return {
    t,
    tileset,
    focus,
    allowed: { help: mode === 'solo', undo: mode === 'solo' || mode === 'daily', verdicts: true },
    shared: false,
    replaying: false,
    assisted:
      session.status === 'ended' && !session.firstEnding ? session.assisted : session.hinted,
    newcomer: session.revision === 0 && isOnlyGameOfItsKind(db, session),
    givenUp: session.status === 'given-up',
    settled: session.status !== 'live',
    playerData: atAnEnd && mode === 'solo' ? readPlayerData(db, session.player, game) : undefined,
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
  context: Context,
  loaded: LoadedGame,
  { focus, refused, switched }: Drawing = {},
): Message {
  const { t } = context;
  const { session, game, state } = loaded;
  if (session.party !== null) return partyBoard(context, loaded, focus);
  const sealed = isInOpenDuel(context.services, session);
  if (sealed && session.status !== 'live') return waitingRoom(context, loaded);
  const viewing = viewingOf(context, loaded, focus);
  const screen = game.view.board(state, viewing);
  const givenUp = viewing.givenUp ? [{ name: t('the-end'), text: t('given-up') }] : [];
  return render({
    footer:
      refused === undefined || viewing.givenUp
        ? boardFooter(context, loaded, { sealed, assisted: viewing.assisted, switched })
        : refusalFooter(t, refused),
    title: screen.title,
    body: screen.body,
    colour: screen.colour,
    // Last, because on a phone only the end of a board is in view with its buttons.
    fields: [...(screen.fields ?? []), ...givenUp],
    rows: (session.status === 'live' ? playingRows : endingRows)(t, session, screen),
  });
}
