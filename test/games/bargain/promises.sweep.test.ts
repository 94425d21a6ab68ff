import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { moveText } from '../../../src/games/bargain/rules/actions.ts';
import { dealIdsOf } from '../../../src/games/bargain/rules/balance.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { outcomeOf } from '../../../src/games/bargain/rules/forecast.ts';
import { knownOf } from '../../../src/games/bargain/rules/foresight.ts';
import { movesOf } from '../../../src/games/bargain/rules/play.ts';
import { naive } from '../../../src/games/bargain/simulation/players.ts';
import { rowsOf } from '../../../src/games/bargain/view/buttons.ts';
import { choicesOf } from '../../../src/games/bargain/view/choices.ts';
import { after, EDITIONS, holding, t } from './dungeon.ts';

const NEWEST = EDITIONS.at(-1);
const RUNS = 2000;
const BATCH = 250;
const MOST_PRESSES = 400;

/** Careless players die early, so every other run begins deep down, with deals drawn at random. */
function openingOf(number, rolls) {
  const setup = { edition: number % 25 === 0 ? 1 : NEWEST, seed: `q${number}` };
  if (number % 2 === 0) return startRun(setup);
  const depth = rolls.int(2, 7);
  const deals = rolls.shuffled(dealIdsOf(setup)).slice(0, 2 * depth - 2);
  return holding(deals, setup.seed, depth, setup.edition).run;
}

const PROMISED = ['health', 'maxHealth', 'fatal', 'reprieve', 'slain', 'wound'];
const promiseIn = (outcome) => JSON.stringify(PROMISED.map((key) => outcome[key]));

/** Presses each enabled button of a board, and lists those that broke their word. */
function brokenIn(run, tally) {
  const choices = choicesOf(run);
  const quotes = new Map([
    ...choices.singles.map(({ action, quote }) => [moveText(action), quote]),
    ...choices.multiTurns.map(({ move, quote }) => [move, quote]),
  ]);
  const buttons = rowsOf(t, run, choices)
    .flat()
    .filter(({ disabled, action }) => !disabled && action.move);
  return buttons.flatMap(({ action: { move }, label = '', style }) => {
    const [quote, next] = [quotes.get(move), after(run, move)];
    const happened = outcomeOf(run, next);
    const cost = Math.max(0, -happened.health);
    const multiTurn = choices.multiTurns.some((choice) => choice.move === move);
    tally.buttons++;
    tally.unsure += Number(quote.unsure);
    const differs = promiseIn(quote) !== promiseIn(happened);
    const faults = {
      quote: differs && !quote.unsure,
      label: multiTurn && !/maybe more|may cost/.test(label) && cost !== Number(/\d+/.exec(label)),
      green: style === 'success' && (cost > 0 || happened.maxHealth < 0),
      unexplained:
        /finish|trade/.test(move) &&
        next.fate === 'playing' &&
        happened.slain.length < quote.slain.length &&
        !next.events.some(({ type }) => type === 'interrupted'),
    };
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${fault}: ${run.seed}, turn ${run.turn}, ${move}`);
  });
}

test.each(range(RUNS / BATCH).map((i) => i * BATCH))(
  `every button does what it says, in the ${BATCH} runs from number %i`,
  (first) => {
    const [broken, held, tally] = [[], new Set(), { buttons: 0, unsure: 0 }];
    for (const number of range(BATCH).map((i) => first + i)) {
      const rolls = stream('promises', number);
      const player = naive(rolls);
      let run = openingOf(number, rolls);
      for (let press = 0; press < MOST_PRESSES && run.fate === 'playing'; press++) {
        if (!run.offer) broken.push(...brokenIn(run, tally));
        const moves = movesOf(run);
        run = after(run, rolls.chance(0.2) ? rolls.pick(moves) : player(knownOf(run), moves));
      }
      for (const { id } of run.signed) held.add(id);
    }
    expect(broken).toEqual([]);
    expect([...held]).toEqual(expect.arrayContaining(dealIdsOf({ edition: NEWEST })));
    // A warning on every button would pass the rest, and tell the player nothing.
    expect(tally.unsure / tally.buttons).toBeLessThan(0.15);
  },
);
