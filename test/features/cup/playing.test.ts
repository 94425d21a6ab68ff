import { expect, test } from 'vitest';
import { cupId } from '../../../src/features/cup/ids.ts';
import { makeCustomId } from '../../../src/discord/custom-id.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import { BOB, deleteData, exportOf, giveUp, labels, OTHER_SERVER } from '../../support/bot.ts';
import { cupServer, DAY, said, SHORT } from './support.ts';

test('everyone gets the same private game, once, and goes on to the next round', async () => {
  const { alice, bob, start, stored, restart, playRound } = await cupServer();
  const { card } = await start({ rounds: `${SHORT}\nBargain\nShikon easy` });
  const [{ message: hers }, { message: his }] = [
    await alice.press(card, 'Play'),
    await bob.press(card, 'Play'),
  ];
  expect(isPrivate(his)).toBe(true);
  expect(stored(his).state).toEqual(stored(hers).state);
  expect(textOf(his)).toContain('Winter Cup, round 1');
  expect(labels(his).join()).not.toMatch(/Hint|Code/);

  await restart();
  expect(stored((await bob.press(card, 'Play')).message).session.id).toBe(stored(his).session.id);
  const handedIn = await playRound(bob, card);
  expect(textOf(handedIn)).toContain('Your round is in');
  const { message: second } = await bob.press(handedIn, 'Play round 2');
  expect(stored(second).game.id).toBe('bargain');
  const { message: third } = await bob.press(await giveUp(bob, second), 'Play round 3');
  expect(stored(third).session.options.difficulty).toBe('easy');
  expect(labels(third).join()).not.toMatch(/Hint|Undo|Restart/);
  expect(await said(bob.press(card, 'Details'))).toMatch(
    /handed it in\n.*gave it up\n.*have begun it/,
  );
  await giveUp(bob, third);
  expect(await said(bob.press(card, 'Play'))).toContain('You have played every round');
});

test('two presses at once start one game', async () => {
  const { bob, start, rows } = await cupServer();
  const { card } = await start({ rounds: 'Shikon easy' });
  const { message: page } = await bob.press(card, 'Details');
  await Promise.all([bob.press(card, 'Play'), bob.press(page, 'Play round 1')]);
  expect(rows('select round from sessions')).toEqual([{ round: 1 }]);
});

test('no seed or result shows until the close, and then they do', async () => {
  const { alice, bob, start, playRound, rows, close, now, runJobs } = await cupServer();
  const { card } = await start({ rounds: `${SHORT} x2` });
  const seeds = rows('select seed from cup_rounds order by round').map(({ seed }) => seed);
  expect(new Set(seeds).size).toBe(2);
  for (const seed of seeds) expect(seed).toMatch(/^cup [0-9a-f]{20}$/);
  const key = new RegExp(seeds[0].slice(4), 'i');

  const handedIn = await playRound(bob, card);
  await runJobs();
  const asked = [
    bob.press(card, 'Details'),
    bob.command('cup'),
    bob.command('stats'),
    bob.command('resume', { finished: true }),
  ];
  for (const message of [
    handedIn,
    now(card),
    ...(await Promise.all(asked)).map((it) => it.message),
  ]) {
    expect(JSON.stringify(message)).not.toMatch(key);
    expect(textOf(message)).not.toMatch(/accura/i);
  }
  const exported = await exportOf(bob);
  expect(JSON.stringify(exported)).not.toMatch(key);
  expect(exported).toMatchObject({
    games: [{ rank: null }],
    cups: [{ name: 'Winter Cup', result: null }],
  });
  expect(await said(alice.command('ishmael', { seed: seeds[0] }))).toContain('still open');
  for (const id of [cupId('table', 1), cupId('entrant', 1, 1), cupId('seed', 1, 1)])
    expect(await said(bob.pressId(card, makeCustomId(id, 0)))).toContain('sealed until');

  await close();
  expect(JSON.stringify((await bob.press(handedIn, 'Check for the result')).message)).toMatch(key);
  expect(JSON.stringify(await exportOf(bob))).toMatch(key);
  expect(labels((await alice.command('ishmael', { seed: seeds[0] })).message)).toContain('Give up');
});

test('a round that is finished after the deadline counts for nothing, even before the job has run', async () => {
  const { bob, start, clock, runJobs, posts } = await cupServer();
  const { card } = await start();
  let { message: board } = await bob.press(card, 'Play');
  clock.time += 2 * DAY + 1;
  while (labels(board).includes('Give up'))
    ({ message: board } = await bob.press(board, /^Defend/));
  await runJobs();
  expect(textOf(posts().at(-1))).toContain('there is no winner');
});

test('a closed cup stays closed when the clock goes back', async () => {
  const { alice, bob, carol, start, playRound, clock, close, runJobs, posts } = await cupServer();
  const { card } = await start();
  await playRound(alice, card);
  const { message: board } = await bob.press(card, 'Play');
  const results = await close();
  clock.time -= 3 * DAY;
  await runJobs();
  expect(await said(carol.press(card, 'Play'))).toContain('has closed');
  expect(await said(bob.press(board, /^Defend/))).toContain('earns no points');
  expect(await said(bob.press(results, 'Full table'))).toMatch(
    /Alice.* 2 points\n.*Bob.* 0 points/,
  );
  expect(posts()).toHaveLength(2);
});

test('the number of entrants is brought up to date by one edit for many', async () => {
  const { start, member, runJobs, now, discord } = await cupServer();
  const { card } = await start();
  expect(textOf(card)).toContain('Nobody has entered');
  for (const id of [1, 2, 3]) await member(`P${id}`, 200 + id).press(card, 'Play');
  expect(now(card).edited_timestamp).toBeNull();
  await runJobs();
  expect(textOf(now(card))).toContain('3 players have entered');
  const edited = discord.message(card.id);
  await runJobs();
  expect(discord.message(card.id)).toBe(edited);
});

test('a barred member, or one in another server, cannot enter', async () => {
  const { bob, start, bar, discord, rows } = await cupServer();
  const { card } = await start();
  expect(await said(discord.user(BOB, { guildId: OTHER_SERVER }).press(card, 'Play'))).toContain(
    'no such cup',
  );
  bar(bob);
  expect(await said(bob.press(card, 'Play'))).toContain('barred');
  expect(rows('select * from cup_entries')).toEqual([]);
});

test('deleting your data takes you out of an open cup, and earns no second try', async () => {
  const { bob, start, playRound, runJobs, now, close, rows } = await cupServer();
  const { card } = await start();
  await playRound(bob, card);
  await deleteData(bob);
  expect(await said(bob.press(card, 'Play'))).toContain('no second try');
  await runJobs();
  expect(textOf(now(card))).toContain('Nobody has entered');
  await close();
  expect([...rows('select * from spent_cups'), ...rows('select * from cup_entries')]).toEqual([]);
});
