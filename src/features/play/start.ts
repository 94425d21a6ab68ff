import { newestRules, type Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { msg } from '../../i18n/translator.ts';
import { GAMES } from '../../games/registry.ts';
import { modeOf, type Session } from '../../sessions/session.ts';
import { allowStart, readSetup, startDaily, startGame } from '../../sessions/start.ts';
import { dayOfSeed } from '../../sessions/records/dailies.ts';
import { readPlayerData } from '../../sessions/records/players.ts';
import { userError } from '../../sessions/user-error.ts';
import { MAX_PASTE, parseCode, type Coded } from '../../sessions/seeds/codes.ts';
import { MAX_SEED, newSeed } from '../../sessions/seeds/seeds.ts';
import { gameById, setUp, withoutPersonal } from '../../sessions/seeds/setups.ts';
import { findServer } from '../../sessions/records/servers.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { privately, type Reply, type Place } from '../../discord/reply.ts';
import { board } from '../../discord/board/board.ts';
import { titleOf, today, type Context, type Command, type Handler } from '../../discord/context.ts';
import { optionsIn } from '../../discord/board/rows.ts';
import { gameOption, optionsOf, PRIVATE_OPTION } from '../../discord/options.ts';
import { renderModal } from '../../discord/render.ts';
import { card, subjectOf, type Subject } from '../share/card.ts';
import { current } from './buttons.ts';

interface Starting {
  to: Place;
  replaces?: Session;
}

/** A friend's challenge, under other options, is no longer that challenge. */
const isRecoded = (before: Session | undefined, now: Session): boolean =>
  before?.status === 'live' && before.seed === now.seed && before.code !== now.code;

/** `read` waits for the throttle, since reading a crafted paste is costly. */
function start(context: Context, read: () => Coded, { to, replaces }: Starting): Promise<Reply> {
  const { services, player, guild } = context;
  allowStart(services, player);
  const asked = {
    ...read(),
    player,
    guild,
    replaces: replaces?.id,
    private: replaces?.private ?? (to === 'private' || context.forcedPrivate),
  };
  context.mayTakeLong(to);
  return startGame(services, asked, (loaded) => ({
    to,
    message: board(context, loaded, { switched: isRecoded(replaces, loaded.session) }),
  }));
}

function daily(context: Context, game: Game): Promise<Reply> {
  const { services, player, guild } = context;
  context.mayTakeLong('private');
  return startDaily(services, { game, player, guild }, (loaded) =>
    privately(board(context, loaded)),
  );
}

/** Unless the player or the game before says which, it is as the server chose. */
const placeFor = ({ services, guild }: Context, isPrivate?: unknown): Starting => ({
  to: (isPrivate ?? findServer(services.db, guild)?.private) === true ? 'private' : 'public',
});

/** With no option at all, a game may open with the player's usual ones. */
function readCommand({ services, player }: Context, game: Game, options: Options): Coded {
  const usual =
    Object.keys(options).length === 0 &&
    game.extras.playerData?.usualOptions?.(readPlayerData(services.db, player.id, game));
  return readSetup(game, String(options.seed ?? ''), usual || options);
}

const gameCommand = (game: Game): Command => ({
  name: game.id,
  description: fromGame(game, msg('game-pitch')),
  options: [
    {
      name: 'seed',
      description: msg('option-seed', { most: MAX_SEED }),
      kind: 'text',
      maxLength: MAX_PASTE,
    },
    ...optionsOf(game, newestRules(game).options),
    PRIVATE_OPTION,
  ],
  run: (context, options) =>
    start(context, () => readCommand(context, game, options), placeFor(context, options.private)),
});

function readCode(text: string): Coded {
  const coded = parseCode(text);
  if (!coded) throw userError('code-none');
  return coded;
}

export const startingCommands = (): Command[] => [
  ...GAMES.map(gameCommand),
  {
    name: 'play',
    description: msg('command-play'),
    options: [
      {
        name: 'code',
        description: msg('command-play.code'),
        kind: 'text',
        maxLength: MAX_PASTE,
        required: true,
      },
      PRIVATE_OPTION,
    ],
    run: (context, options) =>
      start(context, () => readCode(String(options.code)), placeFor(context, options.private)),
  },
  {
    name: 'daily',
    description: msg('command-daily'),
    options: [gameOption(msg('command-daily.game'), true)],
    run: (context, options) => daily(context, gameById(String(options.game))),
  },
];

/** Another's personal options, such as their tutor, do not come with their game. */
const optionsFor = (context: Context, { game, setup, session }: Subject): Options =>
  session?.player === context.player.id ? setup.options : withoutPersonal(game, setup);

function sameAgain(context: Context, subject: Subject, where: Starting): Promise<Reply> {
  const { game, setup } = subject;
  if (dayOfSeed(setup.seed) === today(context)) return daily(context, game);
  return start(
    context,
    () => ({ game, setup: setUp(game, setup.seed, optionsFor(context, subject), setup.edition) }),
    where,
  );
}

const take: Handler = async (context, { session }) => {
  const subject = subjectOf(context, session);
  if (subject.session) return sameAgain(context, subject, placeFor(context));
  // Its sharer has deleted their data, and this is a chance to take their name off the card.
  context.mayTakeLong('update');
  const started = await sameAgain(context, subject, placeFor(context));
  return {
    to: 'update',
    message: await card(context, subject),
    ...('message' in started && { followUp: started }),
  };
};

const same: Handler = (context, { session }) => {
  const subject = subjectOf(context, session);
  return sameAgain(context, subject, placeFor(context, subject.session?.private));
};

const withNewSeed: Handler = (context, { session }) => {
  const subject = subjectOf(context, session);
  const { game } = subject;
  const seed = newSeed();
  const setup = setUp(game, seed, optionsFor(context, subject));
  // A lesson has one seed only, so a new seed means an ordinary game.
  return start(
    context,
    () => ({ game, setup: setup.seed === seed ? setup : setUp(game, seed, {}) }),
    placeFor(context, subject.session?.private),
  );
};

const switchGame = current((context, { session, game }, { text }) => {
  if (modeOf(session) !== 'solo') throw userError('no-switch');
  const fresh = text.startsWith('+');
  const setup = setUp(
    game,
    fresh ? newSeed() : session.seed,
    optionsIn(fresh ? text.slice(1) : text),
  );
  return start(context, () => ({ game, setup, chosen: true }), {
    to: 'update',
    replaces: session,
  });
});

/** The text is a game's id, and then perhaps its options . */
const startFor =
  (isPrivate?: true): Handler =>
  (context, { text }) => {
    const [, id = '', options = ''] = /^(\S*) ?(.*)$/.exec(text) ?? [];
    return start(
      context,
      () => readCommand(context, gameById(id), optionsIn(options)),
      placeFor(context, isPrivate),
    );
  };

/** Opens a modal for a seed or a code, and then starts what was typed into it. */
const enter: Handler = (context, pressed) => {
  const { t, entered } = context;
  if (entered)
    return start(
      context,
      () => readSetup(gameById(entered.choice ?? ''), entered.text ?? '', {}),
      placeFor(context),
    );
  const inputs = [
    { label: t('enter.seed'), placeholder: newSeed(), maxLength: MAX_PASTE },
    {
      label: t('enter.game'),
      choices: GAMES.map((game) => ({ label: titleOf(context, game), move: game.id })),
    },
  ];
  return {
    to: 'modal',
    modal: renderModal({ title: t('enter'), paragraphs: [] }, inputs, pressed),
  };
};

export const STARTING = {
  same,
  new: withNewSeed,
  take,
  switch: switchGame,
  start: startFor(),
  alone: startFor(true),
  enter,
  daily: (context, { text }) => daily(context, gameById(text)),
} satisfies Record<string, Handler>;
