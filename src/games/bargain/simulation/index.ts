import type { Simulation } from '../../../engine/extras.ts';
import { stream, type Stream } from '../../../engine/random.ts';
import type { Setup } from '../../../engine/rules.ts';
import { balanceOf } from '../rules/balance.ts';
import { startRun } from '../rules/descent.ts';
import { knownOf } from '../rules/foresight.ts';
import { PRICES, totalOf } from '../rules/ledger.ts';
import { forcedDeals } from '../rules/offers.ts';
import { movesOf, play, REFUSE } from '../rules/play.ts';
import type { Run } from '../rules/run.ts';
import { careful } from './careful.ts';
import { naive, random, type Player } from './players.ts';
import { report, type Trial } from './report.ts';

const PLAYERS: Record<string, (rolls: Stream) => Player> = { random, naive, careful };

/** A run that lasts this long is counted as unfinished, and so as no win. */
const MOST_PRESSES = 5000;

interface PlayedOut {
  run: Run;
  log: string[];
  /** Presses that the naive player would also have made there. */
  sameAsNaive: number;
  /** Of the floors after the first. */
  begunFull: number;
}

export function playOut(name: string, setup: Pick<Setup, 'edition' | 'seed'>): PlayedOut {
  const player = PLAYERS[name]?.(stream(setup.seed, 'player'));
  if (!player) throw new Error(`Bargain has no simulated player called ${name}`);
  const shadow = naive(stream(setup.seed, 'player'));
  const out: PlayedOut = {
    run: { ...startRun(setup), ledger: {} },
    log: [],
    sameAsNaive: 0,
    begunFull: 0,
  };
  while (out.run.fate === 'playing' && out.log.length < MOST_PRESSES) {
    const [known, moves] = [knownOf(out.run), movesOf(out.run)];
    const move = player(known, moves);
    const played = play(out.run, move);
    if (!played.ok) throw new Error(`${name} played ${move}: ${played.reason.id}`);
    const { depth, hero } = played.state;
    out.sameAsNaive += Number(move === shadow(known, moves));
    out.begunFull += Number(depth > out.run.depth && hero.health === hero.maxHealth);
    out.run = played.state;
    out.log.push(move);
  }
  return out;
}

export const SIMULATION: Simulation<Trial> = {
  players: Object.keys(PLAYERS),
  strongLine: (setup) => playOut('careful', setup).log,
  trial(player, setup) {
    const { run, log, sameAsNaive, begunFull } = playOut(player, setup);
    const refused = log.filter((move) => move === REFUSE).length;
    return {
      fate: run.fate,
      depth: run.depth,
      presses: log.length,
      sameAsNaive,
      begunFull,
      refused,
      repeats: log.filter((move, i) => move === log[i - 1]).length,
      offers: refused + run.signed.filter(({ kind }) => kind === 'level').length,
      forced: forcedDeals(setup),
      paid: balanceOf(setup).keepsBooks
        ? run.signed.map(({ id }) => [id, totalOf(run.ledger ?? {}, id, PRICES)])
        : undefined,
    };
  },
  report,
};
