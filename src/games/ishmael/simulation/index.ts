import { counted, percent } from '../../../i18n/english.ts';
import type { Simulation } from '../../../engine/extras.ts';
import { at, sum } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import { lines } from '../../../engine/text.ts';
import { bestMove, expectedHits, par } from '../coach/solver.ts';
import { obviousMove, thumbMove } from '../coach/strategy.ts';
import { playedOut, type Battle } from '../rules/battle.ts';
import type { Ruled } from '../rules/rulesets.ts';
import { legalMoves, type Move, type Position } from '../rules/turn.ts';

/** Each picks evenly among the moves it gives. */
const PLAYERS: Record<string, (position: Position) => Move[]> = {
  coach: (position) => [bestMove(position)],
  thumb: (position) => [thumbMove(position)],
  obvious: (position) => [obviousMove(position)],
  random: legalMoves,
};

interface Trial extends Ruled, Pick<Battle, 'turns' | 'budget' | 'hits'> {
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
    const { turns, budget, hits, mistakes, position } = playedOut(setup, (each) =>
      rolls.pick(choicesOf(player)(each)),
    );
    return { rules: position.rules, player, turns, budget, hits, flawless: mistakes.length === 0 };
  },

  strongLine(setup) {
    const line: Move[] = [];
    playedOut(setup, (position) => {
      line.push(bestMove(position));
      return bestMove(position);
    });
    return line;
  },

  report(trials) {
    const { player, turns, budget, rules } = at(trials, 0);
    const games = trials.length;
    const meanHits = sum(trials.map(({ hits }) => hits)) / games;
    const variance = sum(trials.map(({ hits }) => (hits - meanHits) ** 2)) / Math.max(1, games - 1);
    const figures = {
      games,
      wins: trials.filter(({ flawless }) => flawless).length,
      meanHits,
      standardError: Math.sqrt(variance / games),
      exactHits:
        player === 'coach'
          ? par(turns, budget, { rules })
          : expectedHits(choicesOf(player), turns, budget, { rules }),
      par: par(turns, budget, { rules }),
    };
    const share = figures.par > 0 ? ` (${percent(figures.exactHits / figures.par, 1)} of par)` : '';
    const text = lines(
      `${counted(games, 'battle')} of ${counted(turns, 'turn')} with ${budget ?? 'unlimited'} EGO${rules ? `, by the ${rules} rules` : ''}`,
      `Mean hits  ${meanHits.toFixed(3)} ± ${figures.standardError.toFixed(3)}`,
      `Exact mean ${figures.exactHits.toFixed(6)}${share}`,
      `Par        ${figures.par.toFixed(6)}`,
      `Flawless   ${figures.wins}`,
    );
    return { figures, text };
  },
};
