import type { Menu } from '../../core/screen.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import {
  loadGame,
  UNFINISHED_PAGE,
  unfinishedGames,
  getSession,
  type Unfinished,
  type LoadedGame,
} from '../../sessions/playing/session.ts';
import { privately, update, type Answer } from '../answer.ts';
import { board } from '../board.ts';
import type { Call, Command, Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { gameButtons, pager } from '../navigation.ts';
import { plainMessage, type Message } from '../present.ts';
import { owned } from './playing.ts';

const repost = ({ store }: Call, loaded: LoadedGame): Answer => ({
  to: loaded.session.private ? 'private' : 'public',
  message: board(store.db, loaded),
});

/** A menu's label holds 100 UTF-16 units, and a seed of emoji can be longer. */
const shortened = (seed: string): string =>
  seed.length > 70 ? `${Array.from(seed).slice(0, 35).join('')}…` : seed;

function list(sessions: Unfinished[], page: number): Message {
  if (sessions.length === 0 && page === 0) {
    return plainMessage('You have no unfinished game. Start one:', [gameButtons('start')]);
  }
  const menu: Menu<Control> = {
    placeholder: 'Pick a game',
    items: sessions.slice(0, UNFINISHED_PAGE).map((session) => {
      const { title, emoji } = gameById(session.game);
      return {
        label: `${title} · ${session.day === null ? shortened(session.seed) : `daily ${session.day}`}`,
        description: session.progress,
        emoji,
        action: control('resume', { session: session.id }),
      };
    }),
  };
  const pages = page + (sessions.length > UNFINISHED_PAGE ? 2 : 1);
  return plainMessage('Your unfinished games, newest first:', [
    ...(menu.items.length > 0 ? [menu] : []),
    ...pager({ page, pages }, control('unfinished')),
  ]);
}

export const RESUME_COMMAND: Command = {
  name: 'resume',
  description: 'Repost one of your unfinished games',
  options: [],
  run(call) {
    const sessions = unfinishedGames(call.store.db, call.player.id, 0);
    const [only, another] = sessions;
    return only && !another
      ? repost(call, loadGame(getSession(call.store.db, only.id)))
      : privately(list(sessions, 0));
  },
};

export const RESUMING = {
  resume: owned(repost),
  unfinished: ({ store, player }, { count }) =>
    update(list(unfinishedGames(store.db, player.id, count), count)),
} satisfies Record<string, Press>;
