// What Ichirei Shikon's searches and presses cost, in CPU time, and how good the searches are.
// Usage: npm run bench:shikon -- [seeds for each row]
import { percent } from '../src/i18n/english.ts';
import { newestRules } from '../src/engine/game.ts';
import { at, median, range, sum } from '../src/engine/lists.ts';
import { stream } from '../src/engine/random.ts';
import type { Rules } from '../src/engine/rules.ts';
import { plainViewing } from '../src/engine/view.ts';
import { ENGLISH } from '../src/i18n/translator.ts';
import { fadingMatters } from '../src/games/shikon/generator/graded.ts';
import { shikon } from '../src/games/shikon/index.ts';
import { makeStep } from '../src/games/shikon/rules/notation.ts';
import { boardOf, DIFFICULTIES, type State } from '../src/games/shikon/rules/state.ts';
import { movesIn } from '../src/games/shikon/rules/steps.ts';
import { advise } from '../src/games/shikon/search/advice.ts';
import { solve } from '../src/games/shikon/search/solve.ts';

const SEEDS = Number(process.argv[2] ?? 40);
const rules = newestRules(shikon);
const WIDER_SEARCH = { width: 1500, perPieceSet: 40 };
const MOST_STRAYS = 6;
const MOST_HINTS = 60;
const PRESS_ROUNDS = 50;

function timed<T>(times: number[], work: () => T): T {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return value;
}

function played(state: State, move: string): State {
  const outcome = rules.play(state, move);
  if (!outcome.ok) throw new Error(`${move}: ${outcome.reason.id}`);
  return outcome.state;
}

/** Makes a few random moves, then does whatever the hints say. Times the first hint, the hardest. */
function winsOnHints(opening: State, seed: string, times: number[]): boolean {
  const rolls = stream(seed, 'stray');
  let state = opening;
  for (let left = rolls.int(1, MOST_STRAYS); left > 0 && !rules.result(state); left--) {
    state = played(state, rolls.pick(rules.moves(state).filter((move) => move.includes(' '))));
  }
  for (let hints = 0; hints < MOST_HINTS && !rules.result(state)?.won; hints++) {
    const advice = timed(hints === 0 ? times : [], () => advise(state));
    const moves =
      'undo' in advice
        ? range(advice.undo).map(() => 'undo')
        : [makeStep(boardOf(state).shape, at(advice.line, 0))];
    state = moves.reduce(played, state);
  }
  return rules.result(state)?.won ?? false;
}

/** The mean cost of all that the main thread does for a move of the par solution. */
function pressCost(opening: State): number {
  const moves = opening.puzzle.solution.split(',');
  const times: number[] = [];
  timed(times, () => {
    for (let round = 0; round < PRESS_ROUNDS; round++) {
      let saved = JSON.stringify(opening);
      for (const move of moves) {
        const state = played(JSON.parse(saved) as State, move);
        rules.result(state);
        shikon.view.board(state, plainViewing(shikon.catalogue.in(ENGLISH)));
        saved = JSON.stringify(state);
      }
    }
  });
  return sum(times) / PRESS_ROUNDS / moves.length;
}

function savedByWiderSearch(state: State): number {
  const { par } = state.puzzle;
  const shorter = solve(boardOf(state), { ...WIDER_SEARCH, moves: par - 1 });
  return shorter ? par - movesIn(shorter) : 0;
}

const spread = (times: number[]): string =>
  `${(median(times) ?? 0).toFixed(0)} / ${Math.max(...times).toFixed(0)}`;

/** Presses and picks for the par solution, by buttons and menus: one for what the board offers, else two a step. */
function interactionsAtPar(opening: State): number {
  const left = opening.puzzle.solution.split(',');
  let [state, count] = [opening, 0];
  while (left.length > 0) {
    const { rows } = shikon.view.board(state, plainViewing(shikon.catalogue.in(ENGLISH)));
    const offered = rows
      .flatMap((row) => (Array.isArray(row) ? row : row.items))
      .flatMap(({ action }) => (action.kind === 'move' ? [action.move.split(',')] : []))
      .find((steps) => steps.every((step, i) => step === left[i]));
    count += offered ? 1 : 2;
    state = left.splice(0, offered?.length ?? 1).reduce(played, state);
  }
  return count;
}

/** Of the boards with fading wards, those on which the best line for permanent ones fails. */
function fadingShare(openings: State[]): string {
  const fading = openings.filter(({ puzzle }) => puzzle.laws.fading);
  return percent(
    fading.filter((state) => fadingMatters(boardOf(state), state.puzzle.par)).length /
      fading.length,
  );
}

const rowOf = (rules: Rules<State>, difficulty: string): object => {
  const making: number[] = [];
  const hinting: number[] = [];
  const openings = range(SEEDS).map((i) => {
    const options = { difficulty, wards: i % 2 === 0 ? 'permanent' : 'fading' };
    return timed(making, () =>
      rules.start({ edition: rules.edition, seed: `bench ${i}`, options }),
    );
  });
  const wins = openings.filter((opening, i) => winsOnHints(opening, `bench ${i}`, hinting));
  const saved = openings.map(savedByWiderSearch);
  return {
    edition: rules.edition,
    difficulty,
    'board ms (median / max)': spread(making),
    'hint ms (median / max)': spread(hinting),
    'won on hints': `${wins.length} of ${SEEDS}`,
    'press ms': (median(openings.map(pressCost)) ?? 0).toFixed(2),
    'par beaten': percent(saved.filter((moves) => moves > 0).length / SEEDS),
    'by at most': Math.max(...saved),
    proven: percent(openings.filter(({ puzzle }) => puzzle.proven).length / SEEDS),
    'fading matters': fadingShare(openings),
    'interactions at par': median(openings.map(interactionsAtPar)),
  };
};

console.table(
  DIFFICULTIES.flatMap((difficulty) =>
    shikon.editions.map((edition) => rowOf(edition, difficulty)),
  ),
);
