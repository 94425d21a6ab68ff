import type { Database } from '../../src/db/database.ts';
import type { Game } from '../../src/engine/game.ts';
import { at } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import type { Setup } from '../../src/engine/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { verbatim } from '../../src/i18n/translator.ts';
import { dayOf, daysAfter } from '../../src/sessions/records/days.ts';
import { monthKey, seasonKey, weekKey } from '../../src/sessions/records/standings.ts';
import { makeCode } from '../../src/sessions/seeds/codes.ts';
import { rulesFor, setUp } from '../../src/sessions/seeds/setups.ts';

// Simulated players' games, stored a whole batch to a statement so that a million take little time.

export const PLAYERS = 10_000;
const SERVERS = 100;
const FIRST_PLAYER = 1_000_000;
const FIRST_SERVER = 1000;

export const playerId = (i: number): string => String(FIRST_PLAYER + (i % PLAYERS));
export const serverId = (i: number): string => String(FIRST_SERVER + (i % SERVERS));

const SIMULATED = JSON.stringify(verbatim('Simulated'));

/** One random play of a game to its end, to be stored many times over. */
function sampleOf(game: Game): { opening: string; state: string; log: string } {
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
}

const SAMPLES = new Map(GAMES.map((game) => [game, sampleOf(game)]));

/** One game for each of the first so many players. */
export interface Batch {
  game: Game;
  setup: Setup;
  firstId: number;
  players: number;
  /** Player `i` is in server `i % servers`. */
  servers: number;
  time: number;
  /** Every this many players, one leaves the game unfinished. */
  liveEvery: number;
  entry?: { day?: string; cup?: number; round?: number };
}

/** The players' points are scattered from 0 to 100. */
export function storeBatch(
  { $client: sqlite }: Database,
  { game, setup, entry, ...batch }: Batch,
): void {
  sqlite
    .prepare(
      `with recursive seats(i) as (select 0 union all select i + 1 from seats where i + 1 < @players),
        games as (select i, (@firstId + i) % @liveEvery = 0 as live,
          cast(@firstId + i as integer) * 2654435761 % 1000003 % 101 as points from seats)
      insert into sessions (id, player, guild, game, edition, format, seed, options, code, day, cup, round,
        private, status, revision, first_attempt, rank, tiebreak, progress, summary, started_at, ended_at, state, log)
      select @firstId + i, ${FIRST_PLAYER} + i, ${FIRST_SERVER} + i % cast(@servers as integer), @game, @edition, @format,
        @seed, @options, @code, @day, @cup, @round, 0, iif(live, 'live', 'ended'), 0, 1,
        iif(live, null, 100 - points), 0, @text, iif(live, null, @text), @time, iif(live, null, @time),
        iif(live, @opening, @state), iif(live, '', @log)
      from games`,
    )
    .run({
      ...{ day: null, cup: null, round: null, ...entry, ...batch, ...setup, ...SAMPLES.get(game) },
      game: game.id,
      format: game.saves.format,
      options: JSON.stringify(setup.options),
      code: makeCode(game, setup),
      text: SIMULATED,
    });
}

const ENDED_IN_BATCH = "id between @firstId and @firstId + @players - 1 and status = 'ended'";

/** Adds a batch to its players' stats and, if it is a daily, to their servers' standings. */
function countBatch({ $client: sqlite }: Database, { firstId, players, entry }: Batch): void {
  sqlite
    .prepare(
      `insert into tallies (player, game, bucket, games, wins, bests, form, streak, longest_streak)
      select player, game, '', 1, 0, '[]', json_array(json_array(id, 100 - rank)), 0, 0
      from sessions where ${ENDED_IN_BATCH}
      on conflict do update set games = games + 1,
        form = iif(games < 20, json_insert(form, '$[#]', excluded.form -> 0), form)`,
    )
    .run({ firstId, players });
  const day = entry?.day;
  if (day === undefined) return;
  const enter = sqlite.prepare(
    `insert into standings (player, guild, game, period, rank, tiebreak, dailies, summary)
    select player, guild, game, @period, iif(@period = day, rank, rank - 100), 0, 1, iif(@period = day, summary, null)
    from sessions where ${ENDED_IN_BATCH}
    on conflict do update set rank = rank + excluded.rank, dailies = dailies + 1`,
  );
  for (const period of [day, weekKey(day), monthKey(day), seasonKey(1)])
    enter.run({ firstId, players, period });
}

/**
 * Stores games `from` to `to` of one endless history. Every player has `aDay` games each day, going
 * back from today, so a longer history is longer for each player and each server too. Two games in
 * five are dailies, and one in ten is left unfinished.
 */
export function storeHistory(
  db: Database,
  from: number,
  to: number,
  { servers = SERVERS, aDay = 1 } = {},
): void {
  const sqlite = db.$client;
  const today = dayOf(Date.now());
  sqlite.pragma('synchronous = OFF');
  sqlite.pragma('cache_size = -1000000');
  const addPlayer = sqlite.prepare(
    "insert or ignore into players (id, name) values (?, 'Simulated')",
  );
  sqlite.transaction(() => {
    for (let i = 0; i < PLAYERS; i++) addPlayer.run(playerId(i));
    for (let n = from / PLAYERS; n < to / PLAYERS; n++) {
      const game = at(GAMES, n % GAMES.length);
      const day = daysAfter(today, -Math.floor(n / aDay));
      const batch: Batch = {
        ...{ game, servers, players: PLAYERS, firstId: n * PLAYERS + 1, time: Date.parse(day) },
        setup: setUp(game, `batch ${n}`, {}),
        liveEvery: n % 10 === 9 ? 1 : Number.MAX_SAFE_INTEGER,
        entry: n % 5 < 2 ? { day } : undefined,
      };
      storeBatch(db, batch);
      countBatch(db, batch);
    }
  })();
  sqlite.pragma('wal_checkpoint(TRUNCATE)');
}
