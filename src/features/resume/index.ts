import type { Menu } from '../../engine/screen.ts';
import { msg } from '../../i18n/translator.ts';
import {
  finishedGames,
  getSession,
  LIST_PAGE,
  loadGame,
  modeOf,
  unfinishedGames,
  type Listed,
  type LoadedGame,
} from '../../sessions/session.ts';
import { summaryOf } from '../../sessions/records/given-up.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { isInOpenDuel } from '../duel/duels.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { board } from '../../discord/board/board.ts';
import { say, titleOf, type Context, type Command, type Handler } from '../../discord/context.ts';
import { control, type CustomId } from '../../discord/custom-id.ts';
import { finishedButton, pager } from '../../discord/navigation.ts';
import { plainMessage, type Message } from '../../discord/render.ts';
import { owned } from '../play/buttons.ts';

const repost = (context: Context, loaded: LoadedGame): Reply => ({
  to: loaded.session.private ? 'private' : 'public',
  message: board(context, loaded),
});

/** A menu's label holds 100 UTF-16 units, and a seed of emoji can be longer. */
const shortened = (seed: string): string =>
  seed.length > 70 ? `${Array.from(seed).slice(0, 35).join('')}…` : seed;

function itemOf(
  context: Context,
  listed: Listed,
  finished: boolean,
): Menu<CustomId>['items'][number] {
  const { id, day, seed, summary, progress } = listed;
  const game = gameById(listed.game);
  const mode = modeOf(listed);
  return {
    label: `${titleOf(context, game)} · ${mode === 'solo' ? shortened(seed) : context.t(`listed-${mode}`, { day: day ?? '' })}`,
    description: say(
      context,
      summaryOf(
        game,
        finished && summary && !isInOpenDuel(context.services, listed) ? summary : progress,
      ),
    ),
    emoji: game.emoji,
    action: control('resume', { session: id }),
  };
}

function list(context: Context, verb: 'finished' | 'unfinished', page: number): Message {
  const { services, player, t } = context;
  const finished = verb === 'finished';
  const games = (finished ? finishedGames : unfinishedGames)(services.db, player.id, page);
  const other = [
    finished ? { label: t('unfinished-games'), action: control('unfinished') } : finishedButton(t),
  ];
  if (games.length === 0 && page === 0) return plainMessage(t(`list-${verb}.none`), [other]);
  const items = games.slice(0, LIST_PAGE).map((listed) => itemOf(context, listed, finished));
  const pages = page + (games.length > LIST_PAGE ? 2 : 1);
  return plainMessage(t(`list-${verb}`), [
    other,
    ...(items.length > 0 ? [{ placeholder: t('pick-game'), items }] : []),
    ...pager(t, { page, pages }, control(verb)),
  ]);
}

export const RESUME_COMMAND: Command = {
  name: 'resume',
  description: msg('command-resume'),
  options: [{ name: 'finished', description: msg('command-resume.finished'), kind: 'boolean' }],
  run(context, { finished }) {
    if (finished) return privately(list(context, 'finished', 0));
    const [only, another] = unfinishedGames(context.services.db, context.player.id, 0);
    return only && !another
      ? repost(context, loadGame(getSession(context.services.db, only.id)))
      : privately(list(context, 'unfinished', 0));
  },
};

export const RESUMING = {
  resume: owned(repost),
  unfinished: (context, { count }) => update(list(context, 'unfinished', count)),
  finished: (context, { count }) => update(list(context, 'finished', count)),
} satisfies Record<string, Handler>;
