import { range } from '../../src/engine/lists.ts';
import { memoize } from '../../src/engine/memoize.ts';
import { bargain } from '../../src/games/bargain/index.ts';
import { ishmael } from '../../src/games/ishmael/index.ts';
import { shikon } from '../../src/games/shikon/index.ts';
import { GUILD_ID, PLAYERS } from '../../src/playground/channel.ts';
import { playMoves } from '../../src/sessions/move.ts';
import { insertGame } from '../../src/sessions/start.ts';
import { dayOf } from '../../src/sessions/records/days.ts';
import { enterDaily } from '../../src/sessions/records/standings.ts';
import { rulesFor, setUp } from '../../src/sessions/seeds/setups.ts';

const strongly = (game, seed, options, edition) => () => {
  const setup = setUp(game, seed, options, edition);
  return { game, setup, line: game.simulation.strongLine(setup) };
};

/** Each ends on the tallest screen of its kind: every mistake, every floor, the most deals, the largest board. */
const PLAYS = [
  () => ({
    game: ishmael,
    setup: setUp(ishmael, 'phone 0', { ego: 2, rules: 'limbus' }),
    line: range(12).map(() => 'defend'),
  }),
  strongly(bargain, 'phone 8', {}, 1),
  strongly(bargain, 'phone 3', {}, 2),
  strongly(bargain, 'phone 6', {}, 2),
  strongly(bargain, 'phone 2', {}, 2),
  strongly(shikon, 'phone 0', { difficulty: 'hard' }, 1),
  strongly(shikon, 'phone 0', { difficulty: 'hard' }, 2),
];

export const FINISHED = PLAYS.length;

const played = memoize((play) => {
  const { game, setup, line } = play();
  return { game, setup, line, opening: rulesFor(game, setup).start(setup) };
});

const CROWD = range(6).map((i) => ({
  id: String(100 + i),
  name: `Simulated ${i} with a very long name`,
}));

/** Alice and a crowd have finished the same games, and she is last in every daily. */
export function fillServer(db) {
  const services = { db, now: Date.now };
  [...CROWD, PLAYERS[0]].forEach((player, place) => {
    const ranked = new Set();
    for (const { game, setup, line, opening } of PLAYS.map(played)) {
      const start = { game, setup, player, guild: GUILD_ID, private: false };
      const { loaded } = playMoves(services, insertGame(services, start, opening), line.join());
      if (ranked.has(game)) continue;
      ranked.add(game);
      enterDaily(
        db,
        { ...loaded.session, day: dayOf(Date.now()) },
        { ...loaded.rules.result(loaded.state), rank: [place, 0] },
      );
    }
  });
}
