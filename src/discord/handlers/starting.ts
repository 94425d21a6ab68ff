import { newestRules, type Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import { phrase } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { modeOf, type Session } from '../../sessions/playing/session.ts';
import { allowStart, readSetup, startDaily, startGame } from '../../sessions/playing/start.ts';
import { dayOfSeed } from '../../sessions/records/dailies.ts';
import { readNotebook } from '../../sessions/records/players.ts';
import { refusal } from '../../sessions/refusal.ts';
import { MAX_PASTE, parseCode, type Coded } from '../../sessions/seeds/codes.ts';
import { MAX_SEED, newSeed } from '../../sessions/seeds/seeds.ts';
import { gameById, setUp, withoutPersonal } from '../../sessions/seeds/setups.ts';
import { findServer } from '../../sessions/together/servers.ts';
import { saidBy } from '../../words/index.ts';
import { privately, type Answer, type Place } from '../answer.ts';
import { board } from '../board.ts';
import { titleOf, today, type Call, type Command, type Press } from '../call.ts';
import { optionsIn } from '../controls.ts';
import { gameOption, optionsOf, PRIVATE_OPTION } from '../options.ts';
import { presentModal } from '../present.ts';
import { card, subjectOf, type Subject } from './cards.ts';
import { current } from './playing.ts';

interface Starting {
  to: Place;
  replaces?: Session;
}

/** A friend's challenge, under other options, is no longer that challenge. */
const isRecoded = (before: Session | undefined, now: Session): boolean =>
  before?.status === 'live' && before.seed === now.seed && before.code !== now.code;

/** `read` waits for the throttle, since reading a crafted paste is costly. */
function start(call: Call, read: () => Coded, { to, replaces }: Starting): Promise<Answer> {
  const { store, player, guild } = call;
  allowStart(store, player);
  const asked = {
    ...read(),
    player,
    guild,
    replaces: replaces?.id,
    private: replaces?.private ?? (to === 'private' || call.forcedPrivate),
  };
  call.mayTakeLong(to);
  return startGame(store, asked, (loaded) => ({
    to,
    message: board(call, loaded, { switched: isRecoded(replaces, loaded.session) }),
  }));
}

function daily(call: Call, game: Game): Promise<Answer> {
  const { store, player, guild } = call;
  call.mayTakeLong('private');
  return startDaily(store, { game, player, guild }, (loaded) => privately(board(call, loaded)));
}

/** Unless the player or the game before says which, it is as the server chose. */
const placeFor = ({ store, guild }: Call, isPrivate?: unknown): Starting => ({
  to: (isPrivate ?? findServer(store.db, guild)?.private) === true ? 'private' : 'public',
});

/** With no option at all, a game may open with the player's usual ones. */
function readCommand({ store, player }: Call, game: Game, options: Options): Coded {
  const usual =
    Object.keys(options).length === 0 &&
    game.extras.notebook?.usualOptions?.(readNotebook(store.db, player.id, game));
  return readSetup(game, String(options.seed ?? ''), usual || options);
}

const gameCommand = (game: Game): Command => ({
  name: game.id,
  description: saidBy(game, phrase('game-pitch')),
  options: [
    {
      name: 'seed',
      description: phrase('option-seed', { most: MAX_SEED }),
      kind: 'text',
      maxLength: MAX_PASTE,
    },
    ...optionsOf(game, newestRules(game).options),
    PRIVATE_OPTION,
  ],
  run: (call, options) =>
    start(call, () => readCommand(call, game, options), placeFor(call, options.private)),
});

function readCode(text: string): Coded {
  const coded = parseCode(text);
  if (!coded) throw refusal('code-none');
  return coded;
}

export const startingCommands = (): Command[] => [
  ...GAMES.map(gameCommand),
  {
    name: 'play',
    description: phrase('command-play'),
    options: [
      {
        name: 'code',
        description: phrase('command-play.code'),
        kind: 'text',
        maxLength: MAX_PASTE,
        required: true,
      },
      PRIVATE_OPTION,
    ],
    run: (call, options) =>
      start(call, () => readCode(String(options.code)), placeFor(call, options.private)),
  },
  {
    name: 'daily',
    description: phrase('command-daily'),
    options: [gameOption(phrase('command-daily.game'), true)],
    run: (call, options) => daily(call, gameById(String(options.game))),
  },
];

/** Another's personal options, such as their tutor, do not come with their game. */
const optionsFor = (call: Call, { game, setup, session }: Subject): Options =>
  session?.player === call.player.id ? setup.options : withoutPersonal(game, setup);

function sameAgain(call: Call, subject: Subject, where: Starting): Promise<Answer> {
  const { game, setup } = subject;
  if (dayOfSeed(setup.seed) === today(call)) return daily(call, game);
  return start(
    call,
    () => ({ game, setup: setUp(game, setup.seed, optionsFor(call, subject), setup.edition) }),
    where,
  );
}

const take: Press = async (call, { session }) => {
  const subject = subjectOf(call, session);
  if (subject.session) return sameAgain(call, subject, placeFor(call));
  // Its sharer has deleted their data, and this is a chance to take their name off the card.
  call.mayTakeLong('update');
  const started = await sameAgain(call, subject, placeFor(call));
  return {
    to: 'update',
    message: await card(call, subject),
    ...('message' in started && { followUp: started }),
  };
};

const same: Press = (call, { session }) => {
  const subject = subjectOf(call, session);
  return sameAgain(call, subject, placeFor(call, subject.session?.private));
};

const withNewSeed: Press = (call, { session }) => {
  const subject = subjectOf(call, session);
  const { game } = subject;
  const seed = newSeed();
  const setup = setUp(game, seed, optionsFor(call, subject));
  // A lesson has one seed only, so a new seed means an ordinary game.
  return start(
    call,
    () => ({ game, setup: setup.seed === seed ? setup : setUp(game, seed, {}) }),
    placeFor(call, subject.session?.private),
  );
};

const switchGame = current((call, { session, game }, { text }) => {
  if (modeOf(session) !== 'solo') throw refusal('no-switch');
  const fresh = text.startsWith('+');
  const setup = setUp(
    game,
    fresh ? newSeed() : session.seed,
    optionsIn(fresh ? text.slice(1) : text),
  );
  return start(call, () => ({ game, setup, chosen: true }), {
    to: 'update',
    replaces: session,
  });
});

/** The text is a game's id, and then perhaps its options . */
const startFor =
  (isPrivate?: true): Press =>
  (call, { text }) => {
    const [, id = '', options = ''] = /^(\S*) ?(.*)$/.exec(text) ?? [];
    return start(
      call,
      () => readCommand(call, gameById(id), optionsIn(options)),
      placeFor(call, isPrivate),
    );
  };

/** Opens a modal for a seed or a code, and then starts what was typed into it. */
const enter: Press = (call, pressed) => {
  const { words, entered } = call;
  if (entered)
    return start(
      call,
      () => readSetup(gameById(entered.choice ?? ''), entered.text ?? '', {}),
      placeFor(call),
    );
  const inputs = [
    { label: words.say('enter.seed'), placeholder: newSeed(), maxLength: MAX_PASTE },
    {
      label: words.say('enter.game'),
      choices: GAMES.map((game) => ({ label: titleOf(call, game), move: game.id })),
    },
  ];
  return {
    to: 'modal',
    modal: presentModal({ title: words.say('enter'), paragraphs: [] }, inputs, pressed),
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
  daily: (call, { text }) => daily(call, gameById(text)),
} satisfies Record<string, Press>;
