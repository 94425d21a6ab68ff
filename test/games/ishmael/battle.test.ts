import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunks, range, sum } from '../../../src/engine/lists.ts';
import { bestMove, par, rate } from '../../../src/games/ishmael/coach/solver.ts';
import { thumbMove } from '../../../src/games/ishmael/coach/strategy.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { playedOut, takeTurn } from '../../../src/games/ishmael/rules/battle.ts';
import { dayOfSeed } from '../../../src/sessions/seeds/contest-seeds.ts';
import { makeCode, parseCode } from '../../../src/sessions/seeds/codes.ts';
import { setUp } from '../../../src/sessions/seeds/setups.ts';
import {
  atRandom,
  battleAt,
  card,
  finished,
  history,
  negligibleLoss,
  rules,
  worstMove,
} from './support.ts';

/** The cards in the order they were drawn. */
const draws = (states) =>
  states.flatMap(({ position, drawn }, i) =>
    position.offer.slice((states[i - 1]?.drawn ?? 0) - drawn),
  );

describe('a battle', () => {
  test('whose setup has no options is 12 turns with unlimited EGO', () => {
    const end = finished('a', {}, () => 'ego');
    expect(end).toMatchObject({ marks: 'b'.repeat(12), position: { ego: null } });
    expect(rules.moves(end)).toEqual([]);
    expect(rules.play(end, 'first')).toEqual({ ok: false, reason: { id: 'refused-over' } });
  });

  test('scores the heads of every Kōzan, and nothing for an unfinished cycle', () => {
    const states = history('a', { turns: 5 }, () => 'ego');
    const coins = states.slice(1).map(({ last }) => last.coins);
    expect(coins.map(({ length }) => length)).toEqual([0, 5, 0, 5, 0]);
    expect(states.at(-1).hits).toBe(coins.flat().filter(Boolean).length);
  });

  test('refuses EGO once the budget is spent', () => {
    const spent = takeTurn(rules.start({ seed: 'a', options: { ego: 1 } }), 'ego');
    expect(rules.moves(spent)).toEqual(['first', 'second', 'defend']);
    expect(rules.play(spent, 'ego')).toEqual({ ok: false, reason: { id: 'refused-ego' } });
  });

  test('accepts its moves and no other text', () => {
    const texts = fc.constantFrom('first', 'ego', 'First', 'anyway', 'rethink', 'constructor');
    const battle = battleAt();
    fc.assert(
      fc.property(fc.oneof(texts, fc.string()), (text) => {
        expect(rules.play(battle, text).ok).toBe(rules.moves(battle).includes(text));
      }),
      { seed: 1 },
    );
  });
});

describe('luck', () => {
  const [one, other] = ['x', 'y'].map((player) => history('same', { turns: 99 }, atRandom(player)));

  test('every six cards are a whole deck', () => {
    const decks = chunks(draws(one), 6).slice(0, -1);
    expect(new Set(decks.map((deck) => deck.toSorted().join(' ')))).toEqual(
      new Set(['S1 S1 S1 S2 S2 S3']),
    );
    expect(new Set(decks.map(String)).size).toBeGreaterThan(10);
  });

  test('the cards come in one order whatever is played', () => {
    expect(draws(one).slice(0, 110)).toEqual(draws(other).slice(0, 110));
  });

  test("a turn's suit, Defend coin and Kōzan coins do not depend on the path to it", () => {
    for (const turns of range(12).map((i) => i + 1)) {
      const [a, b] = [
        { turns, potency: 3, count: 1, streak: true, suit: 'blue' },
        { turns, potency: 4, count: 1, streak: true, offer: ['S1', 'S1'] },
      ].map((changes) => takeTurn(battleAt(changes), 'defend'));
      expect(a.position.suit).toBe(b.position.suit);
      expect(a.last.heads).toBe(b.last.heads);
      expect(b.last.coins.slice(0, a.last.coins.length)).toEqual(a.last.coins);
    }
  });

  test("Defend's coin is fair, and Kōzan's land 95% of the time and go on after tails", () => {
    const lasts = (move) =>
      range(20).flatMap((i) =>
        history(`c${i}`, { turns: 99 }, () => move)
          .slice(1)
          .map(({ last }) => last),
      );
    const share = (coins) => sum(coins.map(Number)) / coins.length;
    expect(share(lasts('defend').map(({ heads }) => heads))).toBeCloseTo(0.5, 1);
    const kozans = lasts('ego').map(({ coins }) => coins);
    expect(Math.abs(share(kozans.flat()) - 0.95)).toBeLessThan(0.01);
    expect(kozans.some(([first, second]) => !first && second)).toBe(true);
  });
});

describe('the review', () => {
  test('hits = par − mistakes + luck', () => {
    for (const i of range(300)) {
      const options = {
        rules: i % 2 ? 'limbus' : undefined,
        turns: (i % 99) + 1,
        ego: i % 11 === 10 ? undefined : i % 11,
      };
      const { hits, cost, luck, turns, budget, position } = finished(`sum ${i}`, options);
      expect(Math.abs(par(turns, budget, position) - cost + luck - hits)).toBeLessThan(1e-9);
    }
  });

  test('best play is flawless, whichever tied move it picks', () => {
    const lastCorrect = (from) => rate(from).findLast(({ correct }) => correct).move;
    for (const i of range(30)) {
      const result = rules.result(finished(`tie ${i}`, { ego: 2 }, lastCorrect));
      expect(result).toMatchObject({ won: true, points: 100, rank: [0, expect.any(Number)] });
      expect(card(finished(`tie ${i}`, { ego: 2 }, lastCorrect)).strip).toMatch(/^[✅🔘]{12}$/u);
    }
  });

  test('a battle too short to show anything is not flawless', () => {
    for (const turns of [1, 3])
      expect(rules.result(finished('a', { turns, ego: 2 }, bestMove)).won).toBe(false);
  });

  test('accuracy leaves out the turns where every action was equal', () => {
    const battle = { ...finished('a', { turns: 6 }), marks: 'b-x-bs' };
    expect(rules.result(battle)).toMatchObject({ points: 50 });
    expect(card(battle).strip).toBe('✅🔘❌🔘✅⚠️');
  });

  test('rank is the cost of mistakes without float noise, then hits', () => {
    const rank = (cost, hits) => rules.result({ ...finished('a', {}), cost, hits }).rank;
    expect(rank(0.1 + 0.2, 14)).toEqual([0.3, -14]);
  });

  test('a long battle keeps a small state, its costliest mistakes, and a short strip', () => {
    const states = history('long', { turns: 99, ego: 9 }, worstMove);
    const costs = states.slice(1).map(({ cost }, i) => cost - states[i].cost);
    const end = states.at(-1);
    expect(end.mistakes[0].cost).toBeCloseTo(Math.max(...costs), 9);
    expect(JSON.stringify(end).length).toBeLessThan(2000);
    const marks = `x${'b'.repeat(97)}s`;
    expect(card({ ...end, marks }).strip).toBe(`❌${'✅'.repeat(31)}⚠️`);
  });
});

describe('the tutor', () => {
  const battle = battleAt({}, { coach: 'tutor-costly' });
  const costly = worstMove(battle.position);
  const stopped = rules.play(battle, costly).state;

  test('stops a costly move before anything is played', () => {
    expect(stopped).toEqual({ ...battle, stopped: costly });
    expect(rules.moves(stopped)).toEqual(['rethink', 'anyway']);
    expect(rules.play(stopped, 'first').ok).toBe(false);
  });

  test('Rethink costs nothing, and Play anyway plays the move', () => {
    expect(rules.play(stopped, 'rethink').state).toEqual(battle);
    expect(rules.play(stopped, 'anyway').state).toEqual(takeTurn(battle, costly));
  });

  test('lets a negligible loss through, which stored battles still stop', () => {
    const { position, move } = negligibleLoss();
    const stopOf = (coach) =>
      rules.play({ ...battleAt({}, { coach }), position }, move).state.stopped;
    expect([stopOf('tutor-costly'), stopOf('tutor')]).toEqual([undefined, move]);
  });

  test('lets the best move through, and marks the battle as assisted', () => {
    expect(rules.play(battle, bestMove(battle.position)).state.marks).toBe('b');
    expect(rules.assists(battle)).toEqual(['tutor']);
    expect(rules.assists(battleAt())).toEqual([]);
  });
});

describe('the second edition', () => {
  const [, second] = ishmael.editions;

  test('a simple battle keeps its released code, and a limbus one has its own', () => {
    const code = (options) => makeCode(ishmael, setUp(ishmael, 'amber fox 42', options));
    expect([code({}), code({ rules: 'simple' })]).toEqual(
      Array(2).fill('ISH1-0-AMBER-FOX-42-RS4H'),
    );
    expect(parseCode(code({ rules: 'limbus' })).setup).toMatchObject({
      edition: 2,
      options: { rules: 'limbus' },
    });
  });

  test('it ranks on decisions alone', () => {
    const end = finished('a', { rules: 'limbus' });
    expect(second.result({ ...end, hits: 3 }).rank).toEqual(
      second.result({ ...end, hits: 30 }).rank,
    );
  });

  test('the rules of thumb play none of 30 dailies perfectly', () => {
    const setups = range(30).map((day) =>
      second.daily(`daily 2027 01 ${String(day + 1).padStart(2, '0')}`, day % 7),
    );
    expect(setups.filter((setup) => playedOut(setup, thumbMove).mistakes.length === 0)).toEqual([]);
    expect(setups.map(({ seed }) => dayOfSeed(seed)?.slice(0, 7))).toEqual(
      Array(30).fill('2027-01'),
    );
  });
});
