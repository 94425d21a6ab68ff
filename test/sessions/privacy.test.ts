import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEATURES } from '../../src/app/features.ts';
import { makeCustomId } from '../../src/discord/custom-id.ts';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { ALICE, finish, OTHER_SERVER, SERVER, startTestBot } from '../support/bot.ts';

const BATTLE = { seed: 'whale', turns: 2 };
const played = async (user, options) =>
  finish(user, (await user.command('ishmael', { ...BATTLE, ...options })).message, /^Defend/);

test("a private game stays out of another's results, and shows on its own card", async () => {
  const { alice, bob } = await startTestBot();
  const { message: card } = await alice.press(await played(alice), 'Share my result');
  const hidden = await played(bob, { private: true });
  expect(textOf((await bob.press(card, 'Results')).message)).not.toContain('Bob');

  const { message: own } = await bob.press(hidden, 'Share my result');
  expect(textOf((await alice.press(own, 'Results')).message)).toMatch(/First tries[^]*Bob/);
  expect(textOf((await alice.press(own, 'Watch the replay')).message)).toContain('Replay of Bob');
});

test('whatever a stranger presses, a hidden game is answered for as one that never was', async () => {
  const { alice, bob, discord, stored, rows, clock } = await startTestBot();
  const abroad = discord.user(ALICE, { guildId: OTHER_SERVER });
  const boards = [
    await played(alice, { private: true }),
    (await alice.command('shikon', { lesson: 1, private: true })).message,
    await finish(alice, (await alice.command('daily', { game: 'ishmael' })).message),
    await played(abroad),
    await played(discord.user(ALICE, {})),
  ];
  const hidden = boards.map((board) => stored(board).session);
  const theirs = () => rows('select * from sessions where player = ?', ALICE.id);
  const before = theirs();
  const { message: bobs } = await bob.command('help');
  const answerTo = async (pressed) => {
    clock.time += 5000;
    const { message, modal } = await bob.pressId(bobs, makeCustomId(pressed, 0));
    // A fresh seed or drill differs from press to press.
    return modal
      ? 'modal'
      : ['start', 'alone', 'tool'].includes(pressed.action)
        ? message.embeds[0]?.color
        : textOf(message);
  };

  const texts = fc.constantFrom('', 'defend', 'undo', 'par 0', 'ishmael', '{}', 'today ishmael');
  const actions = FEATURES.flatMap(({ buttons = {} }) => Object.keys(buttons));
  for (const action of actions.filter((each) => each !== 'data')) {
    const tried = fc.asyncProperty(texts, fc.boolean(), async (text, fresh) => {
      for (const { id, revision } of hidden) {
        const pressed = { action, session: id, count: fresh ? revision : 0, text };
        expect(await answerTo(pressed), action).toBe(
          await answerTo({ ...pressed, session: 12345 }),
        );
      }
    });
    await fc.assert(tried, { seed: 1, numRuns: 2 });
  }
  expect(theirs()).toEqual(before);
});

test('standings and cards show what this server calls its members now', async () => {
  const { alice, bob, discord, clock } = await startTestBot();
  const { message: card } = await alice.press(
    await finish(alice, (await alice.command('daily', { game: 'ishmael' })).message),
    'Share my result',
  );
  const shown = async () =>
    [(await bob.command('leaderboard')).message, (await bob.press(card, 'Results')).message].map(
      textOf,
    );

  for (const nick of ['Starbuck', 'Stubb']) {
    discord.server(SERVER).setMember({ ...ALICE, nick });
    clock.time += 301_000;
    for (const text of await shown())
      expect([text.includes(nick), text.includes('Alice')]).toEqual([true, false]);
  }

  await alice.command('ishmael');
  discord.server(SERVER).removeMember(ALICE.id);
  clock.time += 301_000;
  for (const text of await shown()) expect(text).not.toMatch(/Stubb|Alice/);
});

test.each([
  ['\u202eAhab\n# x', '**Ahab\\# x**'],
  ['שלום', '**\u2068שלום\u2069**'],
  [`Z${'\u0301'.repeat(30)}`, `**Z${'\u0301'.repeat(3)}**`],
  ['🐋'.repeat(32), '**🐋🐋🐋🐋…**'],
])('the name %j disturbs nothing around it', async (name, shown) => {
  const { discord } = await startTestBot();
  const user = discord.user({ id: '7', name }, { guildId: SERVER });
  expect(textOf((await user.press(await played(user), 'Share my result')).message)).toContain(
    `${shown} · `,
  );
});
