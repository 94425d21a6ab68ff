import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import { componentsOf, isPrivate, textOf } from '../../src/playground/mock-discord/message.ts';
import { SERVER, startTestBot } from '../support/bot.ts';
import { englishIn, OTHER_SCRIPTS } from './english-left.ts';

const ROLE = '555';
const STEPS = 40;
const NAMES = { ko: ['하늘', '바다'], ja: ['さくら', 'うみ'] };
/** These would take the walk's games away, or change its language. */
const AVOIDED = /^data:.*:delete:|^mod:.*:bar |^setup:.*language/;
const POSITION = { suit: 'S1', first: 'S1', second: 'S2', potency: 1, count: 2 };

/** All that a modal or a message puts before a reader. */
function wordsIn({ content, embeds = [], components, title }) {
  const labels = [];
  JSON.stringify(components, (key, value) => {
    if (['label', 'description', 'placeholder', 'content'].includes(key)) labels.push(value);
    return value;
  });
  return [title, textOf({ content, embeds }), ...labels].join('\n');
}

test.each(OTHER_SCRIPTS)(
  'a random walk of every command in %s meets no English',
  async (locale) => {
    const { discord, clock, rows, bot } = await startTestBot();
    discord.server(SERVER).locale = locale;
    discord.server(SERVER).setRole(ROLE, { name: NAMES[locale][0], mentionable: true });
    const users = NAMES[locale].map((name, i) =>
      discord.user(
        { id: `${301 + i}`, name, locale, permissions: ['ManageGuild'] },
        { guildId: SERVER },
      ),
    );
    const rolls = stream('walk', locale);
    const left = new Set();
    let screens = 0;
    const read = (shown) => {
      // A seed and a game's number are codes, whose letters are the same in every language.
      const codes = rows('select id, seed from sessions').flatMap(({ id, seed }) => [
        seed,
        id.toString(36),
      ]);
      const text = codes
        .reduce((rest, code) => rest.replaceAll(code, ''), wordsIn(shown))
        .replace(/\b[a-z]+ [a-z]+ \d\d\b/g, '')
        // So are links, the ids of time zones, and each language's name for itself.
        .replace(/https:\S+|[A-Z]\w+\/[\w/-]+|English/g, '');
      for (const word of englishIn(text)) left.add(`${word} in ${text.slice(0, 80)}`);
      screens++;
    };

    /** Submits a modal with its first choices and what its boxes already hold. */
    async function filled(user, answer) {
      if (!answer.modal) return answer;
      read(answer.modal);
      const inputs = answer.modal.components.flatMap((part) => part.component ?? []);
      const entries = inputs.map((input) => [
        input.custom_id,
        [input.options?.[0].value ?? input.value ?? 'a1 b1'],
      ]);
      return user.submitEntries(answer, Object.fromEntries(entries));
    }

    async function walk(message) {
      read(message);
      for (let step = 0; step < STEPS; step++) {
        clock.time += 3000;
        const offered = componentsOf(message).filter(
          ({ disabled, customId, value = customId }) => !disabled && !AVOIDED.test(value),
        );
        if (offered.length === 0) return;
        const { customId, value } = rolls.pick(offered);
        const user = rolls.chance(0.9) || isPrivate(message) ? users[0] : users[1];
        const answer = await filled(user, await user.pressId(message, customId, value && [value]));
        for (const shown of [answer.message, ...answer.followUps]) read(shown);
        // A new page is followed half of the time, and otherwise the walk goes on where it was.
        const isNew = answer.message.id !== message.id;
        message =
          isNew && (componentsOf(answer.message).length === 0 || rolls.chance(0.5))
            ? discord.message(message.id)
            : answer.message;
      }
    }

    for (const { name, options = [] } of users[0].commands()) {
      for (const round of range(3)) {
        const given = options
          .filter(({ required }) => required || (round > 0 && rolls.chance(0.4)))
          .flatMap((option) => {
            if (option.name === 'language') return [];
            const values =
              option.choices?.map(({ value }) => value) ??
              {
                3: ['가'],
                4: [option.min_value, option.max_value],
                5: [true, false],
                6: [users[1].id],
                7: [SERVER],
                8: [ROLE],
              }[option.type];
            return [[option.name, option.name === 'game' ? values[round] : rolls.pick(values)]];
          });
        clock.time += 60_000;
        const values = {
          ...Object.fromEntries(given),
          ...(name === 'coach' && round > 0 && POSITION),
        };
        await walk((await filled(users[0], await users[0].command(name, values))).message);
      }
    }
    await users[0].command('setup', { hour: 0 });
    for (const day of range(2)) {
      clock.time += day * 86_400_000;
      await bot.jobs.posts.wake();
      await walk(discord.posts().at(-1));
    }
    // A duel's opponent and the role are pinged by design.
    discord.pings.splice(0);
    expect([...left]).toEqual([]);
    expect(screens).toBeGreaterThan(1000);
  },
);
