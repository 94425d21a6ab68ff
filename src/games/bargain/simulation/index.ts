import { percent } from '../../../core/english.ts';
import type { Simulation } from '../../../core/extras.ts';
import { median, range } from '../../../core/lists.ts';
import { stream, type Stream } from '../../../core/random.ts';
import type { Setup } from '../../../core/rules.ts';
import { ENGLISH } from '../../../core/words.ts';
import { DEAL_IDS, type DealId } from '../deals/ids.ts';
import { LAST_DEPTH } from '../rules/balance.ts';
import { startRun } from '../rules/descent.ts';
import { knownOf } from '../rules/foresight.ts';
import { forcedDeals } from '../rules/offers.ts';
import { movesOf, play } from '../rules/play.ts';
import type { Run } from '../rules/run.ts';
import { catalogue } from '../words/index.ts';
import { nameOf } from '../words/names.ts';
import { careful } from './careful.ts';
import { naive, random, type Player } from './players.ts';

const PLAYERS: Record<string, (rolls: Stream) => Player> = { random, naive, careful };

/** A run that lasts this long is counted as unfinished, and so as no win. */
const MOST_PRESSES = 5000;

interface Trial {
  fate: Run['fate'];
  depth: number;
  presses: number;
  forced: DealId[];
}

export function playOut(
  name: string,
  setup: Pick<Setup, 'edition' | 'seed'>,
): { run: Run; log: string[]; presses: number } {
  const player = PLAYERS[name]?.(stream(setup.seed, 'player'));
  if (!player) throw new Error(`Bargain has no simulated player called ${name}`);
  let run = startRun(setup);
  const log: string[] = [];
  let presses = 0;
  while (run.fate === 'playing' && presses < MOST_PRESSES) {
    const move = player(knownOf(run), movesOf(run));
    // An offer takes one press to open and one to submit.
    presses += run.offer ? 2 : 1;
    const played = play(run, move);
    if (!played.ok) throw new Error(`${name} played ${move}: ${played.reason.id}`);
    run = played.state;
    log.push(move);
  }
  return { run, log, presses };
}

const winsOf = (trials: Trial[]): Trial[] => trials.filter(({ fate }) => fate === 'victory');

const row = (name: string, ...cells: (string | number)[]): string =>
  name.padEnd(12) + cells.map((cell) => String(cell).padStart(9)).join('');

const rate = (part: number, whole: number): string => (whole === 0 ? '-' : percent(part / whole));

function report(trials: Trial[]): ReturnType<Simulation['report']> {
  const wins = winsOf(trials);
  const figures = {
    games: trials.length,
    wins: wins.length,
    unfinished: trials.filter(({ fate }) => fate === 'playing').length,
    medianPresses: median(wins.map(({ presses }) => presses)),
    floors: range(LAST_DEPTH).map((i) => ({
      floor: i + 1,
      reached: trials.filter(({ depth }) => depth > i).length,
      deaths: trials.filter(({ fate, depth }) => fate === 'death' && depth === i + 1).length,
    })),
    // By what the seed deals, not by what was signed, which would favour the runs that lasted.
    forcedDeals: DEAL_IDS.map((deal) => {
      const dealt = trials.filter(({ forced }) => forced.includes(deal));
      const won = winsOf(dealt).length;
      return {
        deal,
        games: dealt.length,
        wins: won,
        winRate: dealt.length > 0 ? won / dealt.length : null,
      };
    }),
  };
  const text = [
    row('Games', figures.games),
    row('Wins', figures.wins, rate(figures.wins, figures.games)),
    row('Unfinished', figures.unfinished),
    `${row('Presses', figures.medianPresses ?? '-')}  (median of the wins)`,
    '',
    row('Floor', 'Reached', 'Deaths', 'Rate'),
    ...figures.floors.map(({ floor, reached, deaths }) =>
      row(String(floor), reached, deaths, rate(deaths, reached)),
    ),
    '',
    row('Forced deal', 'Games', 'Wins', 'Rate'),
    ...figures.forcedDeals.map((of) =>
      row(catalogue.in(ENGLISH).say(nameOf(of.deal)), of.games, of.wins, rate(of.wins, of.games)),
    ),
  ].join('\n');
  return { figures, text };
}

export const SIMULATION: Simulation<Trial> = {
  players: Object.keys(PLAYERS),
  strongLine: (setup) => playOut('careful', setup).log,
  trial(player, setup) {
    const { run, presses } = playOut(player, setup);
    return { fate: run.fate, depth: run.depth, presses, forced: forcedDeals(setup.seed) };
  },
  report,
};
