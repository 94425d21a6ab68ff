import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { history } from './support.ts';

const SCRIPT = ['first', 'defend', 'ego', 'ego', 'ego', 'second', 'defend'];

function turnText({ last: { from, move, heads, coins } }) {
  const coin = move === 'defend' ? ` ${heads ? 'heads' : 'tails'}` : '';
  const kozan = coins.length ? ` Kōzan ${coins.map((hit) => (hit ? 'H' : 'T')).join('')}` : '';
  return `  ${from.suit.padEnd(6)} ${from.offer.join(' ')} ${move}${coin}${kozan}`;
}

test.each([
  [1, {}],
  [2, { rules: 'limbus' }],
])('edition %i deals what it always has', async (edition, options) => {
  const entries = range(20).map((i) => {
    const states = history(
      `seed ${i + 1}`,
      options,
      ({ turns }) => SCRIPT[(12 - turns) % SCRIPT.length],
    );
    return [`seed ${i + 1}: ${states.at(-1).hits} hits`, ...states.slice(1).map(turnText)];
  });
  await expect(`${entries.flat().join('\n')}\n`).toMatchFileSnapshot(`./edition-${edition}.txt`);
});
