import { expect, test } from 'vitest';
import { globalActionId } from '../../../src/discord/board/actions.ts';
import { render } from '../../../src/discord/render.ts';
import { mapActions } from '../../../src/engine/screen.ts';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { bestMove } from '../../../src/games/ishmael/coach/solver.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { pack } from '../../../src/games/ishmael/rules/positions.ts';
import { COLOUR } from '../../../src/games/ishmael/rules/turn.ts';
import { positionOf } from '../../../src/games/ishmael/tracker/battle.ts';
import { battleOf } from '../../../src/games/ishmael/tracker/taps.ts';
import { messageProblems } from '../../../src/playground/mock-discord/index.ts';
import {
  actionOf,
  blank,
  buttonFor,
  controls,
  history,
  labels,
  toolUser,
  worstMove,
} from './support.ts';

function follower(options) {
  const user = toolUser();
  user.open('coach', options);
  return Object.assign(user, {
    position: () => positionOf(battleOf(user.playerData.tracker.taps)),
    /** Answers whatever the tracker asks about a turn of the engine, and counts the taps. */
    report({ position: { suit, offer }, last }) {
      const coin = last?.heads ? '\\+1' : 'No';
      const colours = offer.map((card) => COLOUR[card]);
      const answers = new RegExp(
        `^(${suit} \\(|${coin} Potency, ${suit}|${colours.join(', ')}|Drew ${colours[1]})`,
        'i',
      );
      let taps = 0;
      for (; !user.position(); taps++) user.press(answers);
      return taps;
    },
  });
}

const opened = () => {
  const user = follower();
  user.press('Red', 'Red, Yellow');
  return user;
};

test.each(['limbus', 'simple'])(
  'follows battles by the %s rules exactly, in three taps a turn at most',
  (rules) => {
    for (const i of range(15)) {
      const states = history(`follow ${i}`, { rules, ego: 2 });
      const user = follower({ rules, turns: 12 });
      for (const state of states.slice(0, -1)) {
        if (state.last) user.press(buttonFor(state.last.move));
        expect(1 + user.report(state)).toBeLessThanOrEqual(3);
        expect(pack(user.position())).toBe(pack(state.position));
      }
      expect(user.press(buttonFor(states.at(-1).last.move)).title).toContain('review of 12 turns');
    }
  },
);

test('names the best move with its reason, after two taps', () => {
  const user = opened();
  expect(user.screen.body).toMatch(
    /best move is First card \(Red\).*\n\*\*Build Potency[^]*Limbus rules. The end is unknown/,
  );
  expect(user.reply.advisesOn({ position: user.position() })).toBe(true);
  expect(user.press('Why?').fields).toHaveLength(4);
});

test('a repeated tap counts once, and Undo takes back one tap', () => {
  const user = opened();
  const before = user.screen.body;
  for (const label of ['Defend', 'Undo']) {
    const action = actionOf(user.screen, label);
    expect(user.act(action)).toEqual(user.act(action));
  }
  expect(user.screen.body).toBe(before);
});

test('/coach brings the battle back', () => {
  const user = opened();
  expect(toolUser(user.playerData).open('coach')).toEqual(user.screen);
});

test('from mid-battle it works out the deck from the cards that are drawn', () => {
  const known = range(20).filter((i) => {
    const [start, ...rest] = history(`mid ${i}`, { rules: 'limbus', ego: 0, turns: 20 }).slice(
      4,
      -1,
    );
    const { potency, count, streak } = start.position;
    const user = follower();
    user.press('Start in mid-battle');
    user.report(start);
    user.press(`Potency ${potency}`, `Count ${count}`, streak ? 'It matched' : 'It did not');
    expect(user.screen.body).toContain('at a guess');
    for (const state of rest) {
      user.press(buttonFor(state.last.move));
      user.report(state);
      expect(user.position()).toMatchObject({
        potency: state.position.potency,
        count: state.position.count,
      });
    }
    const same = user.position().deck.join() === rest.at(-1).position.deck.join();
    expect(same || user.screen.body.includes('at a guess')).toBe(true);
    return same;
  });
  expect(known.length).toBeGreaterThan(15);
});

test('believes a position and a card that our rules rule out', () => {
  const user = opened();
  expect(user.press('Correct', 'Set Potency', 'Potency 4').body).toMatch(
    /Potency 4 of 5[^]*Count 3[^]*best move/,
  );
  user.press('Correct', 'Set the deck', /^2 Red$/, 'Second');
  expect(labels(user.screen)).toContain('First card: Red');
  expect(user.press('Correct', 'Set the cards', 'Blue, Yellow').body).toContain('at a guess');
  expect(user.position().offer).toEqual(['S3', 'S2']);
});

test('EGO can be marked unaffordable and back, and the end a turn away', () => {
  const user = opened();
  expect(labels(user.press("I can't afford"))).toContain("EGO (can't afford)");
  user.press('I can afford');
  expect(user.position().ego).toBe(2);
  expect(user.press('This is the last turn').body).toContain('no Kōzan can be reached');
  expect(user.press('First').title).toContain('review of 1 turn');
});

test('mistakes feed the drills at the end, and leave them if that is undone', () => {
  const user = opened();
  const missed = pack(user.position());
  user.press(buttonFor(worstMove(user.position())));
  expect(user.press('End and review').body).toMatch(/Turn 1: choosing EGO cost/);
  expect(user.playerData.limbus.due.map(({ position }) => position)).toEqual([missed]);
  user.press('Undo');
  expect(user.playerData.limbus).toEqual(blank.limbus);
});

test.each([
  ['This move is forced', 'EGO'],
  ['EGO', 'My last move was forced'],
])('a forced move is not blamed: %s, %s', (...taps) => {
  const user = opened();
  expect(user.press(...taps, 'Drew Red').body).toContain('not judged');
  expect(user.press('End and review').body).not.toContain('cost');
  expect(user.playerData.limbus.due).toEqual([]);
});

test('a typed answer is followed on from, and Undo brings back the battle that it replaced', () => {
  const user = opened();
  const before = user.screen.body;
  const typed = user.open('coach', {
    suit: 'blue',
    first: 'S2',
    second: 'S1',
    potency: 2,
    count: 1,
  });
  const follow = actionOf(typed, 'Follow');
  user.act(follow);
  expect(user.act(follow).body).toContain(/💡.*\n.*/.exec(typed.body)[0]);
  expect(labels(user.press(buttonFor(bestMove(user.position()))))).toContain('Undo last tap');
  expect(user.press('Undo', 'Undo').body).toBe(before);
});

test.each(ishmael.catalogue.languages)(
  'any run of taps gives screens that Discord accepts in %s',
  (language) => {
    const rolls = stream('taps', language);
    const user = toolUser(blank, { t: ishmael.catalogue.in(language) });
    for (const tool of ['coach', 'coach', 'course', 'drill']) {
      user.open(tool);
      for (let taps = 0; taps < (tool === 'coach' ? 100 : 15); taps++) {
        const rows = mapActions(user.screen.rows, (action) => globalActionId('ishmael', action));
        const { content, embeds, components } = render({ ...user.screen, rows });
        expect(
          messageProblems(JSON.parse(JSON.stringify({ content, embeds, components }))),
        ).toEqual([]);
        const row = rolls.pick(user.screen.rows);
        const usable = controls({ rows: [row] }).filter(
          ({ disabled, action }) => !disabled && action.kind === 'tool',
        );
        if (usable.length === 0) continue;
        user.act(rolls.pick(usable).action);
        expect(user.reply.ok).toBe(true);
      }
    }
  },
);
