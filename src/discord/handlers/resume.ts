import type { Menu } from '../../core/screen.ts';
import { phrase } from '../../core/words.ts';
import {
  finishedGames,
  getSession,
  LIST_PAGE,
  loadGame,
  modeOf,
  unfinishedGames,
  type Listed,
  type LoadedGame,
} from '../../sessions/playing/session.ts';
import { summaryOf } from '../../sessions/records/given-up.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { isInOpenDuel } from '../../sessions/together/duels.ts';
import { privately, update, type Answer } from '../answer.ts';
import { board } from '../board.ts';
import { say, titleOf, type Call, type Command, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { finishedButton, pager } from '../navigation.ts';
import { plainMessage, type Message } from '../present.ts';
import { owned } from './playing.ts';

const repost = (call: Call, loaded: LoadedGame): Answer => ({
  to: loaded.session.private ? 'private' : 'public',
  message: board(call, loaded),
});

/** A menu's label holds 100 UTF-16 units, and a seed of emoji can be longer. */
const shortened = (seed: string): string =>
  seed.length > 70 ? `${Array.from(seed).slice(0, 35).join('')}…` : seed;

function itemOf(call: Call, listed: Listed, finished: boolean): Menu<Control>['items'][number] {
  const { id, day, seed, summary, progress } = listed;
  const game = gameById(listed.game);
  const mode = modeOf(listed);
  return {
    label: `${titleOf(call, game)} · ${mode === 'solo' ? shortened(seed) : call.words.say(`listed-${mode}`, { day: day ?? '' })}`,
    description: say(
      call,
      summaryOf(
        game,
        finished && summary && !isInOpenDuel(call.store, listed) ? summary : progress,
      ),
    ),
    emoji: game.emoji,
    action: control('resume', { session: id }),
  };
}

function list(call: Call, verb: 'finished' | 'unfinished', page: number): Message {
  const { store, player, words } = call;
  const finished = verb === 'finished';
  const games = (finished ? finishedGames : unfinishedGames)(store.db, player.id, page);
  const other = [
    finished
      ? { label: words.say('unfinished-games'), action: control('unfinished') }
      : finishedButton(words),
  ];
  if (games.length === 0 && page === 0)
    return plainMessage(words.say(`list-${verb}.none`), [other]);
  const items = games.slice(0, LIST_PAGE).map((listed) => itemOf(call, listed, finished));
  const pages = page + (games.length > LIST_PAGE ? 2 : 1);
  return plainMessage(words.say(`list-${verb}`), [
    other,
    ...(items.length > 0 ? [{ placeholder: words.say('pick-game'), items }] : []),
    ...pager(words, { page, pages }, control(verb)),
  ]);
}

export const RESUME_COMMAND: Command = {
  name: 'resume',
  description: phrase('command-resume'),
  options: [{ name: 'finished', description: phrase('command-resume.finished'), kind: 'boolean' }],
  run(call, { finished }) {
    if (finished) return privately(list(call, 'finished', 0));
    const [only, another] = unfinishedGames(call.store.db, call.player.id, 0);
    return only && !another
      ? repost(call, loadGame(getSession(call.store.db, only.id)))
      : privately(list(call, 'unfinished', 0));
  },
};

export const RESUMING = {
  resume: owned(repost),
  unfinished: (call, { count }) => update(list(call, 'unfinished', count)),
  finished: (call, { count }) => update(list(call, 'finished', count)),
} satisfies Record<string, Press>;
