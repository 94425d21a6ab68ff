import type { Simulation } from '../../../core/extras.ts';
import { at, sum } from '../../../core/lists.ts';
import { stream } from '../../../core/random.ts';
import { counted, percent } from '../../../core/english.ts';
import { lines } from '../../../core/text.ts';
import { isOver, start, takeTurn, type Battle } from '../rules/battle.ts';
import { bestMove, expectedHits, par } from '../coach/solver.ts';
import { obviousMove, thumbMove } from '../coach/strategy.ts';
import { legalMoves, type Move, type Position } from '../rules/turn.ts';

/** Each picks evenly among the moves it gives. */
const PLAYERS: Record<string, (position: Position) => Move[]> = {
  coach: (position) => [bestMove(position)],
  thumb: (position) => [thumbMove(position)],
  obvious: (position) => [obviousMove(position)],
  random: legalMoves,
};

interface Trial extends Pick<Battle, 'turns' | 'budget' | 'hits'> {
  player: string;
  flawless: boolean;
}

function choicesOf(player: string): (position: Position) => Move[] {
  const choices = PLAYERS[player];
  if (!choices) throw new RangeError(`No simulated player is called ${player}`);
  return choices;
}

export const simulation: Simulation<Trial> = {
  players: Object.keys(PLAYERS),

  trial(player, setup) {
    const rolls = stream(setup.seed, 'player');
    let battle = start(setup);
    while (!isOver(battle)) {
      battle = takeTurn(battle, rolls.pick(choicesOf(player)(battle.position)));
    }
    const { turns, budget, hits, mistakes } = battle;
    return { player, turns, budget, hits, flawless: mistakes.length === 0 };
  },

  strongLine(setup) {
    const line: Move[] = [];
    for (let battle = start(setup); !isOver(battle); ) {
      const move = bestMove(battle.position);
      line.push(move);
      battle = takeTurn(battle, move);
    }
    return line;
  },

  report(trials) {
    const { player, turns, budget } = at(trials, 0);
    const games = trials.length;
    const meanHits = sum(trials.map(({ hits }) => hits)) / games;
    const variance = sum(trials.map(({ hits }) => (hits - meanHits) ** 2)) / Math.max(1, games - 1);
    const figures = {
      games,
      wins: trials.filter(({ flawless }) => flawless).length,
      meanHits,
      standardError: Math.sqrt(variance / games),
      exactHits:
        player === 'coach' ? par(turns, budget) : expectedHits(choicesOf(player), turns, budget),
      par: par(turns, budget),
    };
    const share = figures.par > 0 ? ` (${percent(figures.exactHits / figures.par, 1)} of par)` : '';
    const text = lines(
      `${counted(games, 'battle')} of ${counted(turns, 'turn')} with ${budget ?? 'unlimited'} EGO`,
      `Mean hits  ${meanHits.toFixed(3)} ± ${figures.standardError.toFixed(3)}`,
      `Exact mean ${figures.exactHits.toFixed(6)}${share}`,
      `Par        ${figures.par.toFixed(6)}`,
      `Flawless   ${figures.wins}`,
    );
    return { figures, text };
  },
};
