import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { makeStep } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf } from '../../../src/games/shikon/rules/state.ts';
import { advise } from '../../../src/games/shikon/search/advice.ts';
import { FIRST, played, SECOND } from './boards.ts';

const BOARDS = [
  ['easy', 'permanent', 6],
  ['easy', 'fading', 6],
  ['normal', 'permanent', 1],
  ['normal', 'fading', 2],
  ['hard', 'permanent', 1],
];

test.each(
  [FIRST, SECOND].flatMap((rules) => BOARDS.map((board) => [rules.edition, ...board, rules])),
)(
  'in edition %i, after random play on %s boards with %s wards, following hints wins',
  (edition, difficulty, wards, games, rules) => {
    for (const game of range(games)) {
      const seed = `hints ${wards} ${game}`;
      const rolls = stream(seed, 'stray');
      let state = rules.start({ edition, seed, options: { difficulty, wards } });
      for (let strays = 1 + 2 * game; strays > 0 && !rules.result(state); strays--) {
        state = played(state, rolls.pick(rules.moves(state).filter((move) => move.includes(' '))));
      }

      for (let hints = 0; hints < 40 && !rules.result(state)?.won; hints++) {
        const { line, undo } = advise(state);
        // Only the first hint may take anything back.
        if (hints > 0) expect(undo).toBeUndefined();
        const moves = line
          ? [makeStep(boardOf(state).shape, line[0])]
          : range(undo).map(() => 'undo');
        state = played(state, ...moves);
      }

      expect(rules.result(state)?.won, seed).toBe(true);
    }
  },
);
