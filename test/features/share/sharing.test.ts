import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import {
  ALICE,
  askCode,
  BOB,
  followUpOf,
  codeOf,
  finish,
  giveUp,
  labels,
  OTHER_SERVER,
  SERVER,
  startTestBot,
  deleteData,
} from '../../support/bot.ts';
import { bar, hideSeeds } from '../../support/moderation.ts';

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
    const { message: card } = await here.alice.press(end, 'Share my result');
    const { rules, state: ended, session } = here.stored(end);
    const t = game.catalogue.in('en');
    expect(isPrivate(card)).toBe(false);
    for (const part of [
      game.view.card(ended, { t, assisted: false }).strip,
      t(rules.result(ended).summary),
      session.setup.code,
    ])
      expect(textOf(card).replaceAll('\n', '')).toContain(part.replaceAll('\n', ''));

    for (const started of [
      await there.bob.command('play', { code: card.content }),
      await there.bob.command('ishmael', { seed: codeOf(end).toLowerCase() }),
    ]) {
      expect(there.stored(started.message).state).toEqual(state);
    }

    const { message: question } = await here.bob.press(card, 'Watch the replay');
    const { message: first } = await here.bob.press(question, 'Watch the replay');
    expect([isPrivate(first), first.embeds[0].author.name]).toEqual([
      true,
      expect.stringMatching(/Alice.*step 0 of/),
    ]);
    const { message: second } = await here.bob.press(first, 'Next step');
    expect(second.embeds[0].author.name).toMatch(/step 1 of/);
    const { message: last } = await here.bob.press(second, 'Go to the end');
    expect(last.embeds[0].author.name).toContain(`step ${session.revision} of ${session.revision}`);
    expect(last.embeds[0].title).toBe(end.embeds[0].title);
  },
);

test('a mistyped code, or one that clashes with an option, starts nothing', async () => {
  const { alice, rows } = await startTestBot();
  const code = await askCode(alice, (await alice.command('ishmael', BATTLE)).message);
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
  const { message: card } = await alice.press(await played(alice, /^Defend/), 'Share my result');

  const { message: bobs } = await bob.press(card, 'Play this seed');
  await bob.press(bobs, /^Hint/);
  await finish(bob, bobs, /^First/);
  const { message: second } = await bob.press(await played(bob, /^Defend/), 'Share my result');
  expect(textOf(second)).toContain('not a first try');

  const carol = discord.user({ id: '103', name: 'Carol' }, { guildId: SERVER });
  await carol.command('ishmael', BATTLE);
  await played(carol, /^Defend/);
  const erin = discord.user({ id: '105', name: 'Erin' }, { guildId: SERVER });
  await played(erin, /^Defend/, { ...BATTLE, turns: 2 });
  await played(discord.user({ id: '104', name: 'Dave' }, { guildId: OTHER_SERVER }), /^Defend/);

  const results = textOf((await bob.press(card, 'Results')).message).split('First tries here')[1];
  expect(results.match(/^(🥇|🥈|🥉).*/gmu)).toEqual([
    expect.stringMatching(/^🥇 \*\*Alice(?!.*assisted)/u),
    expect.stringMatching(/^🥇 \*\*Carol/u),
    expect.stringMatching(/^🥉 \*\*Bob.*assisted/u),
  ]);
  expect(results).toContain('3 players');
});

test("in a DM, a card's results are one's own", async () => {
  const { bob, discord } = await startTestBot();
  await played(bob, /^First/);
  await played(discord.user({ id: '103', name: 'Carol' }, {}), /^First/);
  const alone = discord.user(ALICE, {});
  const { message: card } = await alone.press(await played(alone, /^First/), 'Share my result');
  const results = textOf((await alone.press(card, 'Results')).message);
  expect(results).toContain('1 player');
  expect(results).not.toMatch(/Bob|Carol/);
});

test('a game given up can be shared and replayed, but only shared by its player', async () => {
  const { alice, bob } = await startTestBot();
  const over = await giveUp(alice, (await alice.command('bargain')).message);
  expect(labels((await bob.press(over, 'Share my result')).message)).toEqual(['Play this seed']);
  const { message: card } = await alice.press(over, 'Share my result');
  expect(textOf(card)).toContain('Gave up');
  expect(textOf((await alice.press(card, 'Watch the replay')).message)).toContain('step 0 of 0');
});

const resultsOn = async (user, card) =>
  textOf((await user.press(card, 'Results')).message).split('First tries here')[1];

test('a private game counts on every card of its code once its player has shared it', async () => {
  const { alice, bob, rows } = await startTestBot();
  rows("insert into servers (guild, locale, private) values (?, 'en', 1) returning *", SERVER);
  const { message: card } = await alice.press(await played(alice, /^First/), 'Share my result');
  const his = await finish(bob, (await bob.press(card, 'Play this seed')).message, /^Defend/);
  expect(isPrivate(his)).toBe(true);
  expect(await resultsOn(alice, card)).not.toContain('Bob');

  const { message: second } = await bob.press(his, 'Share my result');
  for (const each of [card, second])
    expect(await resultsOn(alice, each)).toMatch(/2 players(?=[^]*Alice)(?=[^]*Bob)/);
});

test('a game from a DM is on its own card in a server', async () => {
  const { alice, discord } = await startTestBot();
  const end = await played(discord.user(ALICE, {}), /^First/);
  expect(await resultsOn(alice, (await alice.press(end, 'Share my result')).message)).toContain(
    'Alice',
  );
});

test('a barred member shares nothing, and is on no results; nor is one who has left', async () => {
  const table = await startTestBot();
  const { alice, bob, discord } = table;
  const his = await played(bob, /^First/);
  await played(discord.user({ id: '103', name: 'Carol' }, { guildId: SERVER }), /^First/);
  const { message: card } = await alice.press(await played(alice, /^Defend/), 'Share my result');
  bar(table, SERVER, BOB.id);
  discord.server(SERVER).removeMember('103');

  expect((await bob.press(his, 'Share my result')).message.content).toContain('no longer public');
  const { message: refusal } = await bob.press(await played(bob, /^Defend/), 'Share my result');
  expect([isPrivate(refusal), refusal.content]).toEqual([true, expect.stringContaining('barred')]);
  expect(isPrivate((await bob.press(card, 'Play this seed')).message)).toBe(true);
  const results = await resultsOn(alice, card);
  expect(results).toMatch(/1 player\n🥇 \*\*Alice/u);
  expect(results).not.toMatch(/Bob|Carol|former/);
});

test('a server that hides typed seeds sees none on a card, whose code still works', async () => {
  const table = await startTestBot();
  const { alice, bob, stored } = table;
  hideSeeds(table, SERVER);
  const end = await played(alice, /^First/, { seed: 'rudeword', turns: 1 });
  const { message: card } = await alice.press(end, 'Share my result');
  const { message: results } = await bob.press(card, 'Results');
  const { message: replay } = await alice.press(card, 'Watch the replay');
  const { message: started } = await bob.command('play', { code: card.content });
  expect(JSON.stringify([card, results, replay, started])).not.toMatch(/rudeword/i);
  expect(stored(started).session.setup.seed).toBe('rudeword');
});

async function dailyCard() {
  const table = await startTestBot();
  const { alice } = table;
  const end = await giveUp(alice, (await alice.command('daily', { game: 'bargain' })).message);
  const { message: card } = await alice.press(end, 'Share my result');
  return { ...table, card, setup: table.stored(end).session.setup };
}

test("a sealed daily's card has no code until its date is over everywhere", async () => {
  const { bob, card, setup, clock, stored } = await dailyCard();
  expect(card.content).toBe('');
  expect(JSON.stringify(card).toLowerCase()).not.toContain(setup.seed.slice(-12));
  expect(labels(card)).toEqual(['Play this daily', 'Results', 'Watch the replay']);
  expect(stored((await bob.press(card, 'Play this daily')).message).session.day).toBe('2026-12-23');

  clock.time += 13 * 3_600_000;
  expect((await bob.press(card, 'Play this daily')).message.content).toContain('every time zone');
  clock.time += 86_400_000;
  const { message: opened } = await bob.press(card, 'Results');
  expect([opened.content, labels(opened)[0]]).toEqual([setup.code, 'Play this seed']);
});

test("a struck daily is not on its card's results", async () => {
  const { bob, card, rows } = await dailyCard();
  expect(await resultsOn(bob, card)).toContain('Alice');
  rows("update standings set dailies = 0 where period = '2026-12-23' returning *");
  expect(await resultsOn(bob, card)).toContain('Nobody is ranked yet');
});

test.each(['Results', 'Watch the replay', 'Play this daily'])(
  "after a deletion, %s takes the name off a daily's card",
  async (label) => {
    const { alice, bob, card, discord, stored } = await dailyCard();
    await deleteData(alice);
    await bob.press(card, label);
    const now = discord.message(card.id);
    expect(textOf(now)).toContain('has been deleted');
    expect(textOf(now)).not.toContain('Alice');
    const board = await followUpOf(await bob.press(now, 'Play this daily'));
    expect(stored(board).session.day).toBe('2026-12-23');
  },
);
