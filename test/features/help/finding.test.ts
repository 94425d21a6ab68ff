import { expect, test } from 'vitest';
import { parseCustomId } from '../../../src/discord/custom-id.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { codeOf, finish, labels, startTestBot } from '../../support/bot.ts';

const UPDATE = 7;

test('/help leads to seeds, private games, lessons, sharing and replays, each with a button', async () => {
  const { alice, stored } = await startTestBot();
  const { message: help } = await alice.command('help');
  expect(textOf((await alice.press(help, 'Start lesson 1')).message)).toContain('Lesson 1');
  const { message: commands } = await alice.press(help, 'Next');
  expect(textOf(commands)).toContain('`/mydata` Export or delete');
  const { message: back } = await alice.press(commands, 'Previous');
  const { message: page } = await alice.press(back, /sharing/);
  expect(textOf(page)).toMatch(/seed[^]*Share[^]*Replay[^]*private/);

  const form = await alice.press(page, 'Play a seed or code');
  const { message: seeded } = await alice.submitEntries(form, {
    text: ['Salt Moth 7'],
    choice: ['bargain'],
  });
  expect(stored(seeded).session).toMatchObject({ game: 'bargain', seed: 'salt moth 7' });

  const { message: hidden } = await alice.press(page, 'Ishmael');
  expect(isPrivate(hidden)).toBe(true);
  await finish(alice, hidden);
  const { message: list } = await alice.press(page, 'Share or replay a game');
  expect(labels((await alice.pick(list, /Ishmael/)).message)).toEqual(
    expect.arrayContaining(['Share', 'Replay']),
  );
});

test('a finished game is reopened, with its review, from /resume and /stats', async () => {
  const { alice } = await startTestBot();
  const end = await finish(alice, (await alice.command('ishmael', { turns: 2, ego: 0 })).message);
  const lists = [
    await alice.command('resume', { finished: true }),
    await alice.press((await alice.command('resume')).message, 'Finished games'),
    await alice.press((await alice.command('stats')).message, 'Finished games'),
  ];
  for (const { message } of lists) {
    const { message: again } = await alice.pick(message, /Ishmael/);
    expect([again.embeds, labels(again)]).toEqual([end.embeds, labels(end)]);
  }
});

test('a code can be copied from content, and every embed says how to turn embeds on', async () => {
  const { alice, bob } = await startTestBot();
  const { message } = await alice.command('ishmael', { turns: 1 });
  expect(message.content).toMatch(/Turn on .*Embeds/);
  expect((await bob.press(message, 'Code')).message.content).toBe(codeOf(message));
  const { message: card } = await alice.press(await finish(alice, message), 'Share');
  expect(card.content.split('\n')[0]).toBe(codeOf(message));
});

// The contract suite does the same for every move of every game.
test('around the boards, no press puts a harmful button under a second tap', async () => {
  const { alice, clock } = await startTestBot();
  const opened = [];
  for (const command of ['mydata', 'help', 'stats', 'leaderboard', 'resume', 'drill'])
    opened.push((await alice.command(command)).message);
  for (const [command, options] of [
    ['ishmael', { seed: 'a' }],
    ['bargain', {}],
    ['shikon', { lesson: 1 }],
    ['daily', { game: 'ishmael' }],
  ]) {
    opened.push((await alice.command(command, options)).message);
  }
  opened.push(
    await finish(alice, (await alice.command('ishmael', { turns: 1 })).message),
    await finish(alice, (await alice.command('shikon', { lesson: 1 })).message),
  );

  const [seen, faults, last] = [new Set(), [], []];
  let drills = 0;
  async function press(message, customId) {
    clock.time += 5000;
    const { type, message: after } = await alice.pressId(message, customId);
    if (type !== UPDATE) return;
    faults.push(...underSecondTap(message, customId, after));
    await explore(after);
  }
  async function explore(message) {
    for (const { customId, value, disabled } of componentsOf(message)) {
      const { verb, text, session } = parseCustomId(customId);
      const key = [verb, text, session, labels(message)].join();
      if (
        disabled ||
        value ||
        seen.has(key) ||
        /^(move|take|start|alone|daily|new|same)$/.test(verb)
      )
        continue;
      seen.add(key);
      // These would take the other screens' games away.
      if (verb === 'giveup' || verb === 'switch' || text === 'delete')
        last.push([message, customId]);
      else if (verb !== 'tool' || drills++ < 8) await press(message, customId);
    }
  }
  for (const message of opened) await explore(message);
  for (const [message, customId] of ['switch', 'giveup', 'data'].flatMap((verb) =>
    last.filter(([, id]) => id.startsWith(verb)),
  ))
    await press(message, customId);

  expect(last.length).toBeGreaterThanOrEqual(6);
  expect(faults).toEqual([]);
});
