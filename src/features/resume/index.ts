import { and, eq } from 'drizzle-orm';
import { IS_LIVE, IS_OVER, sessions } from '../../db/schema/sessions.ts';
import { storedText, titleOf } from '../../discord/audience.ts';
import { board, originOf } from '../../discord/board/board.ts';
import { owned } from '../../discord/board/pressing.ts';
import { placeFor } from '../../discord/board/starting.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Command, Context, Feature } from '../../discord/feature.ts';
import { finishedButton, pager } from '../../discord/navigation.ts';
import { plainMessage, type Message } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import type { Menu } from '../../engine/screen.ts';
import { dotted } from '../../engine/text.ts';
import { msg } from '../../i18n/translator.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { findSessions, type Session } from '../../sessions/session.ts';

/** As many as a menu holds. */
const PAGE = 25;

/** Leaves room in a menu's label, of 100 characters, for the game's title. */
const SEED_LENGTH = 50;

type Which = 'finished' | 'unfinished';

/** Newest first, with one more than a page when another page follows. */
const gamesOn = ({ services, player }: Context, which: Which, page: number): Session[] =>
  findSessions(
    services,
    and(eq(sessions.player, player.id), which === 'finished' ? IS_OVER : IS_LIVE),
    {
      limit: PAGE + 1,
      offset: page * PAGE,
    },
  );

const repost = (context: Context, session: Session): Reply => ({
  to: placeFor(context, session.private),
  message: board(context, session),
});

function standingOf(context: Context, session: Session): string {
  const { t } = context;
  if (session.resultSealed) return t('listed-sealed');
  const message = session.status === 'live' ? session.progress : session.result?.summary;
  return storedText(context, gameById(session.game), message);
}

function itemOf(context: Context, session: Session): Menu<CustomId>['items'][number] {
  const game = gameById(session.game);
  return {
    label: dotted(titleOf(context, game), originOf(context, session, SEED_LENGTH)),
    description: standingOf(context, session),
    emoji: game.emoji,
    action: customId('resume', { session: session.id }),
  };
}

function list(context: Context, which: Which, page: number): Message {
  const { t } = context;
  const games = gamesOn(context, which, page);
  const other = [
    which === 'finished'
      ? { label: t('unfinished-games'), action: customId('unfinished') }
      : finishedButton(t),
  ];
  if (games.length === 0 && page === 0) return plainMessage(t(`list-${which}.none`), [other]);
  const items = games.slice(0, PAGE).map((session) => itemOf(context, session));
  const pages = page + (games.length > PAGE ? 2 : 1);
  return plainMessage(t(`list-${which}`), [
    items.length > 0 ? { placeholder: t('pick-game'), items } : [],
    [...pager(t, { page, pages }, customId(which)), ...other],
  ]);
}

const resumeCommand: Command = {
  name: 'resume',
  description: msg('command-resume'),
  group: 'yours',
  options: [{ name: 'finished', description: msg('command-resume.finished'), kind: 'boolean' }],
  run(context, { finished }) {
    if (finished) return privately(list(context, 'finished', 0));
    const [only, another] = gamesOn(context, 'unfinished', 0);
    return only && !another ? repost(context, only) : privately(list(context, 'unfinished', 0));
  },
};

export const resume: Feature = {
  commands: [resumeCommand],
  buttons: {
    resume: owned(repost),
    unfinished: (context, { count }) => update(list(context, 'unfinished', count)),
    finished: (context, { count }) => update(list(context, 'finished', count)),
  },
};
