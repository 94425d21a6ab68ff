import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import { GAMES } from '../../games/registry.ts';
import { MAX_PASTE, parseCode, type Coded } from '../../sessions/seeds/codes.ts';
import { Refusal } from '../../sessions/refusal.ts';
import { MAX_SEED, newSeed } from '../../sessions/seeds/seeds.ts';
import { getSession, type Session } from '../../sessions/playing/session.ts';
import { gameById, setUp, withoutPersonal } from '../../sessions/seeds/setups.ts';
import { readSetup, startDaily, startGame } from '../../sessions/playing/start.ts';
import { privately, type Answer, type Place } from '../answer.ts';
import { board } from '../board.ts';
import { today, type Call, type Command, type Press } from '../call.ts';
import { gameOption, PRIVATE_OPTION } from '../options.ts';
import { current } from './playing.ts';

function start(call: Call, coded: Coded, to: Place, replaces?: Session): Promise<Answer> {
  const { store, player, guild } = call;
  call.mayTakeLong(to);
  return startGame(
    store,
    {
      ...coded,
      player,
      guild,
      private: replaces?.private ?? to === 'private',
      replaces: replaces?.id,
    },
    (loaded) => ({ to, message: board(store.db, loaded) }),
  );
}

function daily(call: Call, game: Game): Promise<Answer> {
  const { store, player, guild } = call;
  call.mayTakeLong('private');
  return startDaily(store, { game, player, guild }, (loaded) => privately(board(store.db, loaded)));
}

const placeFor = (isPrivate: unknown): Place => (isPrivate === true ? 'private' : 'public');

const gameCommand = (game: Game): Command => ({
  name: game.id,
  description: game.pitch,
  options: [
    {
      name: 'seed',
      description: `Any text up to ${MAX_SEED} characters, or a share code. The same seed deals the same game`,
      kind: 'text',
      maxLength: MAX_PASTE,
    },
    ...game.options,
    PRIVATE_OPTION,
  ],
  run: (call, options) =>
    start(call, readSetup(game, String(options.seed ?? ''), options), placeFor(options.private)),
});

const play: Command = {
  name: 'play',
  description: "Play exactly the game that a friend's share code carries",
  options: [
    {
      name: 'code',
      description: 'The code, or the whole message that it came in',
      kind: 'text',
      maxLength: MAX_PASTE,
      required: true,
    },
    PRIVATE_OPTION,
  ],
  run(call, options) {
    const coded = parseCode(String(options.code));
    if (coded) return start(call, coded, placeFor(options.private));
    throw new Refusal(
      'I found no share code in that, or it is mistyped. A code stands under every board, and ' +
        "starts like `ISH1-`. For a plain seed, use the game's own command.",
    );
  },
};

export const STARTING_COMMANDS: Command[] = [
  ...GAMES.map(gameCommand),
  play,
  {
    name: 'daily',
    description: "Play today's game, the same for everyone: one try, no hints",
    options: [gameOption('Which daily', true)],
    run: (call, options) => daily(call, gameById(String(options.game))),
  },
];

/** Another go at a stored game, for whoever pressed: the pressed message stays as it is. */
const again =
  (seedOf: (session: Session) => string, mirrorsPrivacy: boolean): Press =>
  (call, control) => {
    const session = getSession(call.store.db, control.session);
    const game = gameById(session.game);
    const seed = seedOf(session);
    if (seed === session.seed && session.day === today(call)) return daily(call, game);
    const mine = session.player === call.player.id;
    const options = mine ? session.options : withoutPersonal(game, session.options);
    const setup = setUp(game, seed, options);
    // A lesson has one seed only, so a new seed means an ordinary game.
    const fresh = setup.seed === seed ? setup : setUp(game, seed, {});
    return start(call, { game, setup: fresh }, placeFor(mirrorsPrivacy && session.private));
  };

const switchGame = current((call, { session, game }, { text }) => {
  if (session.day !== null) throw new Refusal('A daily cannot be swapped for another game.');
  const fresh = text.startsWith('+');
  const options = JSON.parse(fresh ? text.slice(1) : text) as Options;
  const setup = setUp(game, fresh ? newSeed() : session.seed, options);
  return start(call, { game, setup }, 'update', session);
});

export const STARTING = {
  same: again(({ seed }) => seed, true),
  new: again(newSeed, true),
  take: again(({ seed }) => seed, false),
  switch: switchGame,
  start: (call, { text }) => start(call, readSetup(gameById(text), '', {}), 'public'),
  daily: (call, { text }) => daily(call, gameById(text)),
} satisfies Record<string, Press>;
