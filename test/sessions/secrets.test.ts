import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FEATURES } from '../../src/app/features.ts';
import { makeCustomId, parseCustomId } from '../../src/discord/custom-id.ts';
import { stream } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/registry.ts';
import { componentsOf, NothingSent, textOf } from '../../src/playground/mock-discord/index.ts';
import { gameById } from '../../src/sessions/seeds/setups.ts';
import { cupServer } from '../features/cup/support.ts';
import { exportOf, giveUp, made, followUpOf, SERVER } from '../support/bot.ts';

const CAROL = { id: '103', name: 'Carol' };

/** These would close a contest, after which its secrets are rightly told, or would hide a leak. */
const AVOIDED =
  /^(move|giveup|discard|setup):|^mod:.*:(bar|strike) |^data:.*:delete:|^duel:.*:decline:|^cup:.*:(closed|cancelled) /;

/** Every contest is open: Alice has finished her game in each, and Bob is in the middle of his. */
async function midContest(game) {
  const table = await cupServer({ acknowledgedMs: 50 });
  const { alice, bob, discord, bot } = table;
  discord.server(SERVER).setMember({ ...CAROL, permissions: ['ManageGuild'] });
  const carol = discord.user({ ...CAROL, permissions: ['ManageGuild'] }, { guildId: SERVER });
  await carol.command('setup', { hour: 0 });

  const { message: duel } = await alice.command('duel', { game });
  const cup = (await table.start({ rounds: game }, carol)).card;
  const boards = { [alice.id]: [duel, cup], [bob.id]: [duel, cup], [carol.id]: [duel, cup] };
  const play = async (user, board) =>
    boards[user.id].push(await playOn(table, user, board, user === alice ? Infinity : 1));
  for (const user of [alice, bob])
    await play(user, (await user.command('daily', { game })).message);
  const ownStats = async () => textOf((await alice.command('stats', { game })).message);
  const statsBefore = await ownStats();
  const { tallies, playerData } = await exportOf(alice);
  for (const user of [alice, bob])
    for (const contest of [duel, cup]) await play(user, await boardFrom(user, contest));

  await Promise.all(Object.values(bot.jobs).map((job) => job.wake()));
  return {
    ...table,
    users: [alice, bob, carol],
    boards,
    ownStats,
    before: { stats: statsBefore, tallies, playerData },
  };
}

/** At random, so that each contest's result is its own. */
async function playOn({ stored }, user, board, moves) {
  const rolls = stream('secrets', board.id);
  for (let count = 0; count < moves && stored(board).session.status === 'live'; count++) {
    const { rules, state } = stored(board);
    // A daily's loss waits for an undo until it is given up.
    if (rules.result(state)) return giveUp(user, board);
    board = await made(
      user,
      board,
      rolls.pick(rules.moves(state).filter((move) => !/undo|restart/.test(move))),
    );
  }
  return board;
}

const boardFrom = async (user, message) => {
  const answer = await user.press(message, /^Play/);
  return answer.message.id === message.id ? followUpOf(answer) : answer.message;
};

/** Each seed and code, as they are stored, and each result that is sealed, as it would be told. */
function secretsOf({ rows }, game) {
  const games = rows('select * from sessions');
  const told = games
    .filter(({ day, summary }) => day === null && summary)
    .map(({ summary }) => summary);
  const open = games.filter(({ day }) => day !== null).map(({ summary }) => summary);
  expect([games.length, told.length]).toEqual([6, 2]);
  const t = gameById(game).catalogue.in('en');
  return [
    // The longest word of a secret seed is random, and its code spells it too.
    ...games.flatMap(({ seed, code }) => [
      seed,
      code,
      seed.split(' ').toSorted((a, b) => b.length - a.length)[0],
    ]),
    ...told
      .filter((summary) => !open.includes(summary))
      .flatMap((summary) => [summary, t(JSON.parse(summary))]),
  ].map((secret) => secret.toLowerCase());
}

const everythingIn = (message) =>
  [
    textOf(message),
    JSON.stringify(message.components),
    ...message.attachments.map(({ filename, text, description }) =>
      filename.endsWith('.png') ? description : text,
    ),
  ].join('\n');

/** With each choice of game, and a value for whatever else a command requires. */
function invocationsOf({ name, options = [] }, game, others) {
  const has = (option) => options.some((each) => each.name === option);
  const base = { ...(has('game') && { game }), ...(has('code') && { code: 'nothing' }) };
  return [
    base,
    ...(has('finished') ? [{ finished: true }] : []),
    ...(has('member') ? others.map(({ id }) => ({ ...base, member: id })) : []),
  ].map((values) => [name, values]);
}

test.each(GAMES.map(({ id }) => id))(
  'in the middle of every contest of %s, no command or button tells a secret',
  async (game) => {
    const table = await midContest(game);
    const { discord, users, boards, clock, rows, alice } = table;
    expect(await table.ownStats(), 'sealed results are not counted yet').toBe(table.before.stats);
    const secrets = secretsOf(table, game);
    const contests = rows('select id, revision from sessions');
    const [queue, answers, seen, leaks] = [[], [], new Set(), []];

    function inspect(user, how, { message, modal, followUps = [] }) {
      for (const shown of [message, ...followUps].filter(Boolean)) {
        const text = everythingIn(shown).toLowerCase();
        leaks.push(
          ...secrets
            .filter((secret) => text.includes(secret))
            .map((secret) => `${user.name} ${how}: ${secret}`),
        );
        for (const { customId, value, disabled } of componentsOf(shown))
          if (!disabled) enqueue(user, shown, customId, value);
      }
      leaks.push(
        ...secrets.filter((secret) =>
          JSON.stringify(modal ?? '')
            .toLowerCase()
            .includes(secret),
        ),
      );
    }

    function enqueue(user, message, customId, value) {
      const { action, session, text } = parseCustomId(value ?? customId);
      const isContest = contests.some(({ id }) => id === session);
      // A game that the walk itself began has nothing to hide, and a half-made choice is one of many alike.
      const key = [
        user.id,
        action,
        isContest ? session : session > 0,
        /look|tool|help|ranks/.test(action) ? text.length % 2 : text,
      ].join();
      if (seen.has(key) || AVOIDED.test(value ?? customId) || (session > 2 ** 48 && !isContest))
        return;
      seen.add(key);
      queue.push([user, message, customId, value]);
    }

    const actions = FEATURES.flatMap(({ buttons = {} }) => Object.keys(buttons));
    for (const user of users) {
      for (const message of [...boards[user.id], ...discord.posts()])
        inspect(user, 'sees', { message });
      const commands = user
        .commands()
        .filter(({ name }) => name === game || !GAMES.some(({ id }) => id === name));
      for (const [name, values] of commands.flatMap((command) =>
        invocationsOf(command, game, users),
      ))
        inspect(user, `/${name}`, await user.command(name, values));
      // Any action may reach any game, as a button on an old message does, whether or not today's board has it.
      for (const { id: session, revision: count } of contests)
        for (const action of actions)
          enqueue(
            user,
            boards[user.id].at(-1),
            makeCustomId({ action, session, count, text: '' }, 0),
          );
    }

    let presses = 0;
    for (const rolls = stream('walk', game); queue.length > 0; presses++) {
      const [[user, message, customId, value]] = queue.splice(rolls.int(0, queue.length - 1), 1);
      clock.time += 1000;
      const answer = await user.pressId(message, customId, value && [value]).catch((error) => {
        if (!(error instanceof NothingSent)) throw error;
        return {};
      });
      inspect(user, value ?? customId, answer);
      answers.push([user, value ?? customId, answer]);
      if (queue.length > 0) continue;
      // Follow-ups come after their answers.
      await sleep(1000);
      for (const each of answers) inspect(...each);
    }
    for (const message of discord.posts()) inspect(alice, 'sees', { message });

    expect(presses).toBeGreaterThan(300);
    expect(leaks).toEqual([]);
    expect(rows('select count(*) as games from sessions where uncounted')).toEqual([{ games: 2 }]);
  },
);

test('a sealed result is in no export, and enters the stats once its contest has closed', async () => {
  const { alice, bot, clock, before, ownStats } = await midContest('ishmael');
  const during = await exportOf(alice);
  expect([during.tallies, during.playerData]).toEqual([before.tallies, before.playerData]);
  const sealed = { seed: null, code: null, state: null };
  const unknown = { ...sealed, summary: null, rank: null, progress: null, moves: null };
  expect(during.games).toMatchObject([{ ...sealed, rank: expect.any(Number) }, unknown, unknown]);

  clock.time += 15 * 86_400_000;
  await Promise.all(Object.values(bot.jobs).map((job) => job.wake()));
  for (let looks = 0; looks < 2; looks++) expect(await ownStats()).toContain('Games: **3**');
  const open = { seed: expect.any(String), state: expect.any(String), rank: expect.any(Number) };
  expect((await exportOf(alice)).games).toMatchObject([open, open, open]);
});
