import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import {
  ALICE,
  codeOf,
  finish,
  giveUp,
  labels,
  OTHER_SERVER,
  SERVER,
  startTestBot,
} from '../../support/bot.ts';
import { inEnglish } from '../../support/words.ts';

const BATTLE = { seed: 'whale', turns: 3 };
const played = async (user, label, options = BATTLE) =>
  finish(user, (await user.command('ishmael', options)).message, label);

test.each(GAMES)(
  '$id: its card starts the same game on another host, and it replays',
  async (game) => {
    const [here, there] = [await startTestBot(), await startTestBot()];
    const { message: opening } = await here.alice.command(game.id, { seed: 'Kōzan, again!' });
    const { state } = here.stored(opening);
    const end = await finish(here.alice, opening);
    const { message: card } = await here.alice.press(end, 'Share');
    const { rules, state: ended, session } = here.stored(end);
    const { t, say } = inEnglish(game);
    expect(isPrivate(card)).toBe(false);
    for (const part of [
      game.view.card(ended, t, false).strip,
      say(rules.result(ended).summary),
      session.code,
    ])
      expect(textOf(card).replaceAll('\n', '')).toContain(part.replaceAll('\n', ''));

    for (const started of [
      await there.bob.command('play', { code: card.content }),
      await there.bob.command('ishmael', { seed: codeOf(end).toLowerCase() }),
    ]) {
      expect(there.stored(started.message).state).toEqual(state);
    }

    const { message: first } = await here.bob.press(card, 'Replay');
    expect([isPrivate(first), first.embeds[0].author.name]).toEqual([
      true,
      expect.stringMatching(/Alice.*move 0 of/),
    ]);
    const { message: second } = await here.bob.press(first, 'Next');
    expect(second.embeds[0].author.name).toMatch(/move 1 of/);
    const { message: last } = await here.bob.press(second, 'End');
    expect([last.embeds[0].description, last.embeds[0].fields]).toEqual([
      end.embeds[0].description,
      end.embeds[0].fields,
    ]);
  },
);

test('a mistyped code, or one that clashes with an option, starts nothing', async () => {
  const { alice, rows } = await startTestBot();
  const code = codeOf((await alice.command('ishmael', BATTLE)).message);
  const slipped = code.replace('WHALE', 'WHILE');
  for (const [command, options, cause] of [
    ['play', { code: slipped }, /mistyped/],
    ['ishmael', { seed: slipped }, /mistyped/],
    ['play', { code: 'whale' }, /no share code/],
    ['ishmael', { seed: code, turns: 4 }, /`turns` differs/],
  ]) {
    const { message } = await alice.command(command, options);
    expect([isPrivate(message), message.content]).toEqual([true, expect.stringMatching(cause)]);
  }
  expect(rows('select id from sessions')).toHaveLength(1);
});

test("a card shows this server's first attempts, with the assisted ones marked", async () => {
  const { alice, bob, discord } = await startTestBot();
  const { message: card } = await alice.press(await played(alice, /^EGO/), 'Share');

  const { message: bobs } = await bob.press(card, 'Play this seed');
  await bob.press(bobs, /^Hint/);
  await finish(bob, bobs, /^Defend/);
  const { message: second } = await bob.press(await played(bob, /^EGO/), 'Share');
  expect(textOf(second)).toContain('not a first attempt');

  const carol = discord.user({ id: '103', name: 'Carol' }, { guildId: SERVER });
  await carol.command('ishmael', BATTLE);
  await played(carol, /^EGO/);
  const erin = discord.user({ id: '105', name: 'Erin' }, { guildId: SERVER });
  await played(erin, /^EGO/, { ...BATTLE, turns: 2 });
  await played(discord.user({ id: '104', name: 'Dave' }, { guildId: OTHER_SERVER }), /^EGO/);

  const results = textOf((await bob.press(card, 'Results')).message).split(
    'First attempts here',
  )[1];
  expect(results.match(/^(🥇|🥈|🥉).*/gmu)).toEqual([
    expect.stringMatching(/^🥇 \*\*Alice(?!.*assisted)/u),
    expect.stringMatching(/^🥇 \*\*Carol/u),
    expect.stringMatching(/^🥉 \*\*Bob.*assisted/u),
  ]);
  expect(results).toContain('3 players');
});

test("in a DM, a card's results are one's own", async () => {
  const { bob, discord } = await startTestBot();
  await played(bob, /^EGO/);
  await played(discord.user({ id: '103', name: 'Carol' }, {}), /^EGO/);
  const alone = discord.user(ALICE, {});
  const { message: card } = await alone.press(await played(alone, /^EGO/), 'Share');
  const results = textOf((await alone.press(card, 'Results')).message);
  expect(results).toContain('1 player');
  expect(results).not.toMatch(/Bob|Carol/);
});

test('a game given up can be shared and replayed, but only shared by its player', async () => {
  const { alice, bob } = await startTestBot();
  const over = await giveUp(alice, (await alice.command('bargain')).message);
  expect(labels((await bob.press(over, 'Share')).message)).toEqual(['Play this seed']);
  const { message: card } = await alice.press(over, 'Share');
  expect(textOf(card)).toContain('Gave up');
  expect(textOf((await bob.press(card, 'Replay')).message)).toContain('move 0 of 0');
});

test('a code too long for a phone is behind Code while its game is played, and under its ending', async () => {
  const { alice } = await startTestBot();
  const seed = '오늘의 점심은 김치찌개';
  const { message: board } = await alice.command('ishmael', { seed, turns: 1 });
  expect(board.embeds[0].footer.text).toBe(`Alice\nSeed: ${seed}`);

  const { content: code } = (await alice.press(board, 'Code')).message;
  const ending = await finish(alice, board, /^Defend/);
  expect(ending.embeds[0].footer.text).toBe(`Alice · Seed: ${seed}\nCode: ${code}`);
});

test('a long name and seed share a line, and a second try keeps a code of two lines', async () => {
  const { discord } = await startTestBot();
  const ahab = discord.user({ id: '103', name: 'Captain Ahab of the Pequod' }, { guildId: SERVER });
  const options = { seed: 'the whale surfaces at dawn', turns: 1 };
  const { message: first } = await ahab.command('ishmael', options);
  const code = codeOf(first);
  expect(first.embeds[0].footer.text).toBe(
    `Captain Ahab of… · Seed: the whale surfaces at…\nCode: ${code}`,
  );

  await finish(ahab, first, /^Defend/);
  expect((await ahab.command('ishmael', options)).message.embeds[0].footer.text).toBe(
    `Captain Ahab of… · Code: ${code}\nNot your first try, so it is not ranked.`,
  );
});
