import type { Database } from '../../src/db/database.ts';
import { at, range } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/registry.ts';
import { verbatim } from '../../src/i18n/translator.ts';
import { getUnsealed } from '../../src/sessions/audit.ts';
import { dayOf, daysAfter } from '../../src/sessions/records/days.ts';
import { enterDaily } from '../../src/sessions/records/standings.ts';
import { makeCode } from '../../src/sessions/seeds/codes.ts';
import { rulesFor, setUp } from '../../src/sessions/seeds/setups.ts';

const SIMULATED = verbatim('Simulated');

export const PLAYERS = 10_000;
export const SERVERS = 100;

export const playerId = (i: number): string => String(1_000_000 + (i % PLAYERS));
export const serverId = (i: number): string => String(1000 + (i % SERVERS));

/** For each game, one random play to its end and its opening, to be stored many times over. */
const samples = (): { opening: string; state: string; log: string }[] =>
  GAMES.map((game) => {
    const rolls = stream('history', game.id);
    const setup = setUp(game, 'history', {});
    const rules = rulesFor(game, setup);
    const opening = rules.start(setup);
    let [state, log] = [opening, ''];
    while (!rules.result(state)) {
      const move = rolls.pick(rules.moves(state).filter((it) => it !== 'undo' && it !== 'restart'));
      const played = rules.play(state, move);
      if (played.ok) [state, log] = [played.state, `${log}${move}\n`];
    }
    return { opening: JSON.stringify(opening), state: JSON.stringify(state), log };
  });

/**
 * Stores games `from` to `to` of one endless history. Every player has a game each day, going back
 * from today, so a longer history is longer for each player and each server too. On two days in
 * five it is a daily, and on one in ten it is left unfinished.
 */
export function storeHistory(db: Database, from: number, to: number): void {
  const sqlite = db.$client;
  const made = samples();
  const rolls = stream('history', from);
  const today = dayOf(Date.now());
  const addPlayer = sqlite.prepare(
    "insert or ignore into players (id, name) values (?, 'Simulated')",
  );
  const addSession = sqlite.prepare(`insert into sessions (id, player, guild, game, edition, format,
      seed, options, code, day, private, status, revision, first_attempt, rank, tiebreak, progress,
      summary, started_at, ended_at, state, log)
    values (@id, @player, @guild, @game, @edition, @format, @seed, @options, @code, @day, 0, @status,
      0, 1, 100 - @points, 0, @phrase, @phrase, @time, @ended, @state, @log)`);
  const addTally = sqlite.prepare(`insert into tallies values (@player, @game, '', 1, 0, '[]',
      json_array(json_array(@id, @points)), 0, null, 0)
    on conflict do update set games = games + 1,
      form = iif(games < 20, json_insert(form, '$[#]', json_array(@id, @points)), form)`);

  const add = (i: number): void => {
    const age = Math.floor(i / PLAYERS);
    const game = at(GAMES, age % GAMES.length);
    const sample = at(made, age % GAMES.length);
    const [player, day, points] = [playerId(i), daysAfter(today, -age), rolls.int(0, 100)];
    const [daily, live] = [age % 5 < 2, age % 10 === 9];
    const setup = setUp(game, daily ? `day ${age}` : `seed ${i}`, {});
    const time = Date.parse(day);
    if (age === 0) addPlayer.run(player);
    addSession.run({
      ...{
        id: i + 1,
        player,
        guild: serverId(i),
        game: game.id,
        time,
        phrase: JSON.stringify(SIMULATED),
      },
      ...{
        edition: setup.edition,
        format: game.saves.format,
        seed: setup.seed,
        day: daily ? day : null,
      },
      ...{ options: JSON.stringify(setup.options), code: makeCode(game, setup) },
      ...(live
        ? { status: 'live', points: null, ended: null, state: sample.opening, log: '' }
        : { status: 'ended', points, ended: time, state: sample.state, log: sample.log }),
    });
    if (!live) addTally.run({ player, game: game.id, id: i + 1, points });
    if (daily) {
      const result = { won: false, points, summary: SIMULATED, bests: [] };
      enterDaily(db, getUnsealed(db, i + 1), { ...result, rank: [100 - points, 0] });
    }
  };
  sqlite.pragma('synchronous = OFF');
  sqlite.pragma('cache_size = -1000000');
  for (let start = from; start < to; start += PLAYERS) {
    sqlite.transaction(() => range(PLAYERS).forEach((i) => add(start + i)))();
  }
  sqlite.pragma('wal_checkpoint(TRUNCATE)');
}
