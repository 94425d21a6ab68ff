import { expect, onTestFinished, test } from 'vitest';
import { customId, makeCustomId } from '../../src/discord/custom-id.ts';
import { range } from '../../src/engine/lists.ts';
import { ishmael } from '../../src/games/ishmael/index.ts';
import { GAMES } from '../../src/games/registry.ts';
import { ENGLISH, verbatim } from '../../src/i18n/translator.ts';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { makeCode } from '../../src/sessions/seeds/codes.ts';
import { setUp } from '../../src/sessions/seeds/setups.ts';
import { codeOf, finish, startTestBot } from '../support/bot.ts';

/** Count up to a goal in steps of one. The second edition's goal is further, and its states are new. */
function countingGame(editions) {
  const GOALS = [2, 3];
  const modern = editions > 1;
  const countOf = (state) => (modern ? state.count : state.n);
  const stateOf = (edition, count) => (modern ? { edition, count } : { n: count });
  const rules = (edition) => ({
    edition,
    options: [],
    daily: (seed) => ({ edition, seed, options: {} }),
    start: () => stateOf(edition, 0),
    moves: () => ['up'],
    play: (state) => ({ ok: true, state: stateOf(edition, countOf(state) + 1) }),
    progress: () => verbatim('counting'),
    result: (state) =>
      countOf(state) < GOALS[edition - 1]
        ? undefined
        : {
            won: true,
            rank: [0, 0],
            points: 50,
            summary: verbatim('counted'),
            bests: [
              {
                key: `count ${edition}`,
                value: countOf(state),
                name: verbatim(`Best ${edition}`),
                text: verbatim('!'),
              },
            ],
          },
  });
  const t = Object.assign(
    (message) => message.args?.text ?? 'Count',
    ishmael.catalogue.in(ENGLISH),
  );
  return {
    id: 'count',
    tag: 'CNT',
    emoji: '🔢',
    colour: 0,
    buckets: [{ id: '' }],
    extras: {},
    editions: range(editions).map((i) => rules(i + 1)),
    saves: { format: editions, upgrade: ({ n }) => ({ edition: 1, count: n }) },
    catalogue: { languages: [ENGLISH], in: () => t },
    view: {
      card: () => ({ strip: '🔢' }),
      board: (state, { settled }) => ({
        title: 'Count',
        colour: 0,
        body: `${countOf(state)} of ${GOALS[(state.edition ?? 1) - 1]}`,
        rows: settled ? [] : [[{ label: 'Up', action: { kind: 'move', move: 'up' } }]],
      }),
    },
  };
}

async function beforeUpgrade() {
  const index = GAMES.push(countingGame(1)) - 1;
  onTestFinished(() => void GAMES.pop());
  const table = await startTestBot();
  const release = (editions) => {
    GAMES[index] = countingGame(editions);
    return table.restart();
  };
  return { ...table, release };
}

// Commands are made once, before this game is added, so it is reached by codes and buttons.
const start = (user, seed) =>
  user.command('play', { code: makeCode(GAMES.at(-1), setUp(GAMES.at(-1), seed, {})) });

const pressAction = async (user, action, text) =>
  user.pressId((await user.command('help')).message, makeCustomId(customId(action, { text }), 0));

const goalOn = ({ message }) => Number(/\d of (\d)/.exec(textOf(message))[1]);

test('an old save, code, card and button each work beside new ones', async () => {
  const { alice, bob, release, stored } = await beforeUpgrade();
  const { message: saved } = await alice.press((await start(alice, 'a')).message, 'Up');
  const ended = await finish(alice, (await start(alice, 'b')).message, 'Up');
  const { message: card } = await alice.press(ended, 'Share my result');

  await release(2);

  const { message: end } = await alice.press(saved, 'Up');
  expect([textOf(end), stored(end).session]).toEqual([
    expect.stringContaining('2 of 2'),
    expect.objectContaining({ status: 'ended', edition: 1, format: 2 }),
  ]);
  const old = [
    await bob.command('play', { code: codeOf(end) }),
    await bob.press(card, 'Play this seed'),
    await alice.press(ended, 'New game, same seed'),
  ];
  expect(old.map(goalOn)).toEqual([2, 2, 2]);
  const fresh = [await start(bob, 'b'), await alice.press(ended, 'New game, new seed')];
  expect(fresh.map(goalOn)).toEqual([3, 3]);

  const { message: newCard } = await bob.press(
    await finish(bob, fresh[0].message, 'Up'),
    'Share my result',
  );
  expect([card.content, newCard.content]).toEqual([
    expect.stringMatching(/^CNT1-/),
    expect.stringMatching(/^CNT2-/),
  ]);
  expect(textOf((await bob.press(card, 'Results')).message)).not.toContain('Bob');

  await release(1);
  expect((await alice.command('play', { code: newCard.content })).message.content).toMatch(
    /newer edition/,
  );
});

test('a daily keeps its edition through an upgrade at noon, and records carry over', async () => {
  const { alice, bob, clock, release } = await beforeUpgrade();
  const daily = (user) => pressAction(user, 'daily', 'count');
  await finish(alice, (await daily(alice)).message, 'Up');

  await release(2);

  expect(goalOn(await daily(bob))).toBe(2);
  clock.time += 86_400_000;
  const next = await daily(alice);
  expect(goalOn(next)).toBe(3);
  await finish(alice, next.message, 'Up');
  expect(textOf((await pressAction(alice, 'stats', 'count')).message)).toMatch(
    /Best 1[^]*Best 2[^]*2 days/,
  );
  for (const period of ['week', 'all']) {
    expect(textOf((await pressAction(alice, 'ranks', `${period} count`)).message)).toContain(
      '100 points from 2 dailies',
    );
  }
});
