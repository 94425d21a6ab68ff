import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { bestMove, par, ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { takeTurn } from '../../../src/games/ishmael/rules/battle.ts';
import {
  actionOf,
  battleAt,
  controls,
  ephemeralPage,
  finished,
  hint,
  history,
  labels,
  negligibleLoss,
  plain,
  rules,
  t,
  view,
  worstMove,
} from './support.ts';

const contest = { allowed: { help: false, undo: false, verdicts: false } };

const after = (changes, move, options) => view(takeTurn(battleAt(changes, options), move)).body;

describe('the board', () => {
  test('tells the last turn, then the position and what each move would do', () => {
    const screen = view(
      takeTurn(battleAt({ rules: 'limbus', potency: 1, count: 2, streak: true }), 'ego'),
    );
    expect(screen.body).toMatchInlineSnapshot(`
      "> Last turn you played EGO, which did not match the Red suit but gains in any. Potency rose to 2 (+1), and the Count is down to 1. The new suit is Blue.
      > -# Your first card (Red) was discarded, and your second (Yellow) moved up to first. You drew a new second card.
      > ❌ That cost 3.2 hits on average: the Red card would have been best.
      > **Build Potency**: the Red card would have matched, adding Potency and keeping the suit for a streak, and EGO did not.

      🔷 **Suit: Blue (Blue Sakura)**
      **Potency 2 of 5**: end a cycle with 3 or more, and your finisher Kōzan lands hits
      **Count 1**: a card or EGO ends the cycle and resets Potency, but Defend does not
      -# Cards left in the deck: 1 Red

      ⭐ **First card: Yellow** (Skill 2 “Susuki Misdirection”, kept from last turn): no Potency, and the cycle ends with no hits
      ⭐ **Second card: Yellow** is a copy of the first card, so either button does the same
      🛡️ **Defend**: +1 Potency half of the time, with a new suit and two new cards
      🔮 **EGO** (limited special move, Blue, matches the suit): +2 Potency, then Kōzan flips 4 coins for hits"
    `);
    expect(labels(screen)).toEqual([
      'First card: Yellow',
      'Second card: Yellow',
      'Defend',
      'EGO (1 left)',
      'Hint',
    ]);
  });

  test('tells of a discard and a reshuffle, and keeps nothing then', () => {
    const body = after({ deck: [1, 0, 0] }, 'second');
    expect(body).toMatch(
      /Yellow card, which did not match the Red suit[^]*used up, and your Red card was discarded. The deck ran out.* two new cards/,
    );
    expect(body).not.toContain('kept');
  });

  test.each([
    ['first', 'its copy moved up to first'],
    ['second', 'its copy is still your first card'],
  ])('tells two cards of one colour apart after %s', (move, fate) => {
    const changes = { offer: ['S1', 'S1'] };
    expect(view(battleAt(changes)).body).toContain('either button does the same');
    expect(after(changes, move)).toMatch(
      new RegExp(`one of your two Red cards[^]*${fate}. You drew a new second card`),
    );
  });

  test('calls no card by a code', () => {
    for (const battle of range(5).flatMap((i) => history(`v${i}`, { rules: 'limbus' }))) {
      const screen = view(battle);
      expect([screen.body, ...labels(screen)].join()).not.toMatch(/S\d/);
    }
  });

  test('says why S3 gains without a match, before and after', () => {
    const changes = { offer: ['S3', 'S2'] };
    expect(view(battleAt(changes)).body).toContain('gains in any suit): +1 Potency');
    expect(after(changes, 'first')).toContain(
      'Blue card, which did not match the Red suit but gains',
    );
  });

  test('promises no more turns than the battle has', () => {
    expect(view(battleAt({ turns: 3 })).body).toContain('in 3 turns the cycle ends');
    expect(view(battleAt({ turns: 2 })).body).toContain('the battle ends before it runs out');
  });

  test('says why the Potency of an unfinished last cycle scored nothing', () => {
    expect(after({ turns: 1 }, 'first')).toContain('The battle ended before the cycle did');
    expect(after({ turns: 1 }, 'second')).not.toContain('scored nothing');
  });

  test('colours no move, not even a match', () => {
    const moves = controls(view(battleAt(), contest));
    expect(moves.map(({ style }) => style)).toEqual(Array(4).fill(undefined));
  });

  test("tells of Kōzan's coins and the new suit", () => {
    const body = after({ potency: 4, count: 1, streak: true }, 'first');
    const [, coins, hits, suit] = /flipped (.+): \*\*(\d) hits?\*\*.* its suit is (\w+)/.exec(body);
    expect([coins.split(', ').length, coins.match(/heads/g).length]).toEqual([5, Number(hits)]);
    expect(body).toContain(`**Suit: ${suit}`);
  });

  test("the opening screen leads to the course, and to the brief's game in one press", () => {
    const opening = rules.start({
      seed: 'a',
      options: { turns: 6, ego: 2, rules: 'limbus', coach: 'end' },
    });
    const screen = view(opening, { newcomer: true });
    expect(screen.body).toContain('New here?');
    expect(screen.rows[2].map(({ action }) => action)).toEqual([
      { kind: 'tool', tool: 'course', press: '' },
      { kind: 'switch', options: { turns: 6, rules: 'simple', coach: 'end' } },
    ]);
    expect(actionOf(screen, 'Switch to Limbus rules, 0 EGO').options.ego).toBe(0);
    expect(labels(view(takeTurn(opening, 'ego')))).toHaveLength(5);
    expect(labels(view(opening, contest))).toHaveLength(4);
  });
});

test('the first page of help has all four moves, under the rules in play', () => {
  const [simple, limbus] = [1, 2].map((edition) => ishmael.view.help(plain, edition)[0].body);
  for (const body of [simple, limbus]) expect(body).toMatch(/First[^]*Second[^]*Defend[^]*EGO/);
  expect([simple, limbus].map((body) => /always matches|is Blue/.exec(body)[0])).toEqual([
    'always matches',
    'is Blue',
  ]);
});

describe('the verdict', () => {
  test('gives a cost and a better move exactly when 0.05 hits were lost, on the last turn too', () => {
    for (const battle of range(20).flatMap((i) => history(`v${i}`, { ego: i % 4 }).slice(1))) {
      const { cost } = ratingOf(battle.last.from, battle.last.move);
      expect(/That cost \d.* would have been best/.test(view(battle).body)).toBe(cost >= 0.05);
    }
  });

  test('never calls a card of the last turn First or Second', () => {
    for (const battle of range(20).flatMap((i) => history(`v${i}`, { rules: 'limbus' }).slice(1))) {
      const news = view(battle).body.match(/^> (?!-#).*/gm);
      expect(news.join()).not.toMatch(/First|Second/);
    }
  });

  test('gives no lecture on a negligible loss, and no turn to try again', () => {
    const { position, move } = negligibleLoss();
    const battle = takeTurn({ ...battleAt(), position }, move);
    expect(view(battle).body).toMatch(/nearly the best move: it cost under 0.05 hits.\n\n/);
    expect(labels(view(battle, { givenUp: true })).join()).not.toContain('again');
  });

  test.each([
    [{}, contest],
    [{ coach: 'end' }, {}],
  ])('waits for the end with %o and %o', (options, viewing) => {
    const battle = takeTurn(battleAt({ ego: 0 }, options), 'second');
    const screen = view(battle, viewing);
    expect([screen.body, screen.beside]).toEqual([
      expect.not.stringMatching(/cost|best|[⚠❌]/u),
      [],
    ]);
    expect(ishmael.view.ephemeralPage(battle, 'why', { ...plain, ...viewing })).toBeUndefined();
    expect(view(finished('a', options, worstMove), viewing).body).toContain('cost');
  });
});

test('Hint names the best move, and Why? has the figures with their units', () => {
  const battle = battleAt({ turns: 1, ego: 1, suit: 'blue', potency: 2, count: 1 });
  expect(hint(battle).body).toMatchInlineSnapshot(`
    "💡 **The best move is EGO.**
    **Spend EGO when it counts.** EGO is sure to fire Kōzan, and Defend leaves it to a coin."
  `);
  expect(hint(battle, actionOf(hint(battle), 'Why?').step).fields[1]).toMatchInlineSnapshot(`
    {
      "inline": true,
      "name": "🛡️ Defend",
      "text": "**Costs 2.38 hits**
    Rest of the battle: 1.42 hits
    This cycle: 1.42 hits in 1.0 turns
    Chance of Kōzan: 50%
    Chance of 5 coins: 0%
    EGO in this cycle: 0.0 uses",
    }
  `);
});

test('a win is put down to decisions, and to hits only when those are level', () => {
  const end = finished('a', {});
  const why = (winner, loser) =>
    ishmael.view.whyWon({ ...end, ...winner }, { ...end, ...loser }, t);
  expect(why({ hits: 4, cost: 0.5 }, { hits: 6, cost: 2 })).toMatch(
    /0\.50 hits.*2\.00.*did not count/,
  );
  expect(why({ cost: 0.501 }, { cost: 0.502 })).toMatch(/0\.501.*0\.502/);
  expect(why({ hits: 6, cost: 1 }, { hits: 4, cost: 1 })).toContain('broke the tie');
});

describe('the review', () => {
  const end = finished('a', { ego: 2 }, worstMove);

  test('splits the score into figures that add up', () => {
    for (const battle of range(30).map((i) => finished(`r${i}`, { ego: 2, turns: 12 + i }))) {
      const { body } = view(battle);
      const figure = (pattern) => Number(pattern.exec(body)?.[1] ?? 0);
      const luck = figure(/luck added (\S+)/) - figure(/luck took (\S+)/);
      expect(figure(/averages (\S+)/) - figure(/mistakes cost (\S+)/) + luck).toBeCloseTo(
        battle.hits,
        9,
      );
      expect(Math.abs(luck - battle.luck)).toBeLessThan(0.11);
    }
  });

  test('charts the expected hits from par to the score, with a mark at each mistake', () => {
    const states = history('chart', { ego: 2 });
    const moves = states.slice(1).map(({ last }) => last.move);
    const battle = states.at(-1);
    const { picture, body } = view(battle, { story: ishmael.extras.story(states[0], moves) });
    const [lucks, costs, expected] = picture.series.map(({ points }) => points.map(([, y]) => y));
    expect(expected[12]).toBeCloseTo(battle.hits, 9);
    expect(sum(costs)).toBeCloseTo(-battle.cost, 9);
    // Each turn's bars reach as far as the line moves.
    for (const [turn, luck] of lucks.entries()) {
      const moved = expected[turn] - (expected[turn - 1] ?? par(12, 2));
      expect(luck < 0 ? luck : luck + costs[turn]).toBeCloseTo(moved, 9);
    }
    expect(picture.marks).toHaveLength(battle.mistakes.filter(({ cost }) => cost >= 0.05).length);
    expect(body).toContain(picture.description);
  });

  test("the tutor's stops add no turn to the chart", () => {
    const opening = battleAt({}, { coach: 'tutor-costly' });
    const move = worstMove(opening.position);
    expect(ishmael.extras.story(opening, [move, 'rethink', move, 'anyway'])).toHaveLength(2);
  });

  test.each([
    [end, {}],
    [history('a', { ego: 2 }, worstMove)[5], { givenUp: true }],
  ])('offers each mistake again, and then its reason (%#)', (battle, changes) => {
    const ask = (topic) => ishmael.view.ephemeralPage(battle, topic, { ...plain, ...changes });
    const [menu] = view(battle, changes).rows;
    expect(menu.items).toHaveLength(battle.mistakes.filter(({ cost }) => cost >= 0.05).length);
    for (const [i, { action }] of menu.items.entries()) {
      expect(ask(action.topic).body).not.toMatch(/best|cost/);
      const { move, cost } = battle.mistakes[i];
      const answered = ask(`${action.topic} ${move}`);
      expect(answered.body).toContain(`That cost ${t.number(cost, 1)} hits`);
      expect(ask(actionOf(answered, 'Why?').topic).fields[0].text).toContain('Best');
    }
  });

  test.each(['', 'retry', 'retry 0', 'retry 1 dance', 'retry 1 first first'])(
    'has no page called "%s"',
    (topic) => {
      expect(ephemeralPage(end, topic)).toBeUndefined();
    },
  );

  test('a flawless battle has nothing to try again', () => {
    const screen = view(finished('a', { ego: 2 }, bestMove));
    expect(screen.body).toMatch(/Accuracy 100%.*A flawless battle/);
    expect(labels(screen)).toEqual(['Rules of thumb', 'Practise with drills']);
  });
});
