import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, BOB, deleteData, giveUp, labels, SERVER } from '../../support/bot.ts';
import { CAROL, challenged, HOUR, playOut } from './support.ts';

/** Alice and Bob have both begun, and Carol moderates. */
async function begun(options = {}) {
  const table = await challenged({ turns: 2, ...options });
  const { alice, bob, carol, seat, discord } = table;
  discord.server(SERVER).setMember({ ...CAROL, permissions: ['ManageMessages'] });
  const moderate = async (label) =>
    carol.press((await carol.command('mod', { member: BOB.id })).message, label);
  return {
    ...table,
    hers: await seat(alice),
    his: await seat(bob),
    bar: () => moderate(/^Bar/),
    lift: () => moderate(/^Lift/),
    recordOf: async (user) => textOf((await user.command('stats', { member: ALICE.id })).message),
  };
}

test('a bar puts a duel on hold, without its names or seed, and lifting it lets it be decided', async () => {
  const { alice, bob, hers, his, bar, lift, shown, now } = await begun({ seed: 'rudeword' });
  await bar();
  expect(await shown()).toContain('on hold');
  await giveUp(alice, hers);
  await playOut(bob, his, /^Defend/);
  expect(await shown()).toContain('on hold');
  expect(await shown()).not.toMatch(/Alice|Bob|rudeword/);
  expect(labels(now())).toEqual(['Refresh']);
  await lift();
  expect(await shown()).toContain('The winner is **Bob**');
});

test('a duel that is on hold when its time runs out counts for nobody', async () => {
  const { alice, bob, his, bar, lift, shown, clock, press, recordOf } = await begun();
  await playOut(bob, his, /^Defend/);
  await bar();
  clock.time += 48 * HOUR;
  expect(await shown()).toContain('not shown');
  await lift();
  expect(textOf((await press(alice, 'Refresh')).message)).toContain('on hold when time ran out');
  expect(await recordOf(alice)).not.toContain('Duels');
});

test('a deletion gives a barred member no win', async () => {
  const { alice, bar, rows } = await begun();
  await bar();
  await deleteData(alice);
  expect(rows('select outcome from duels')).toEqual([{ outcome: 'withdrawn' }]);
});

test("a barred member's closed duel leaves its message and the public record, and comes back", async () => {
  const { alice, bob, carol, hers, his, bar, lift, shown, recordOf } = await begun();
  await giveUp(alice, hers);
  await playOut(bob, his, /^Defend/);
  await bar();
  expect(await shown()).not.toContain('Bob');
  expect(await recordOf(carol)).toContain('no public record');
  expect(await recordOf(alice)).toContain('**Bob**: 0 won, 1 lost');
  await lift();
  expect(await shown()).toContain('The winner is **Bob**');
  expect(await recordOf(carol)).toContain('**Bob**: 0 won, 1 lost');
});
