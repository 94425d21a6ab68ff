import { expect, test } from 'vitest';
import { textOf } from '../../src/playground/mock-discord/message.ts';
import { askCode, followUpOf, SERVER, startTestBot } from '../support/bot.ts';
import { englishIn, OTHER_SCRIPTS } from './english-left.ts';

const KOREAN = { id: '201', name: '하늘', locale: 'ko' };

test('a board follows its player’s Discord, goes on in another language, and can be overridden', async () => {
  const { discord, alice } = await startTestBot();
  const player = discord.user(KOREAN, { guildId: SERVER });
  const { message } = await player.command('ishmael', { seed: 'whale', rules: 'limbus' });
  expect(textOf(message)).toContain('1/12턴');
  expect((await player.press(message, '공유 코드 받기')).message.content).toBe(
    await askCode(
      alice,
      (await alice.command('ishmael', { seed: 'whale', rules: 'limbus' })).message,
    ),
  );

  player.locale = 'ja';
  const { message: second } = await player.press(message, '수비');
  expect(textOf(second)).toContain('2/12ターン目');
  player.locale = 'fr';
  const { message: third } = await player.press(second, '守備');
  expect(textOf(third)).toContain('turn 3 of 12');
  expect(textOf((await player.command('settings', { language: 'ko' })).message)).toContain(
    '언어: **한국어**',
  );
  expect(textOf((await player.press(third, 'Defend')).message)).toContain('4/12턴');
  expect(textOf((await player.command('settings', { language: 'auto' })).message)).toContain(
    'As in Discord',
  );
});

test('messages for everyone follow the server, and private ones their reader', async () => {
  const { discord, bot, alice } = await startTestBot();
  const admin = discord.user({ ...KOREAN, permissions: ['ManageGuild'] }, { guildId: SERVER });
  discord.server(SERVER).locale = 'ja';
  expect(textOf((await admin.command('party', { game: 'bargain' })).message)).toContain(
    'パーティー',
  );

  await admin.command('setup', { hour: 0, language: 'ko' });
  await bot.jobs.posts.wake();
  const [post] = discord.posts();
  expect(textOf(post)).toContain('2026년 12월 23일 일일 도전');
  expect(textOf((await alice.press(post, '수비')).message)).toContain('You voted for **Defend**');
  const seated = await alice.press(
    (await alice.command('duel', { game: 'ishmael' })).message,
    '플레이',
  );
  expect(textOf(seated.message)).toContain('대결');
  expect(textOf(await followUpOf(seated))).toContain('turn 1 of 12');
});

test('every description and choice is registered in both languages, under English names', async () => {
  const { discord } = await startTestBot();
  const parts = discord.commands().flatMap((command) => [command, ...(command.options ?? [])]);
  for (const language of OTHER_SCRIPTS) {
    const texts = parts.flatMap((part) => [
      part.description_localizations[language],
      // Discord drops a localization that equals the default.
      ...(part.choices ?? []).map((choice) => choice.name_localizations?.[language] ?? choice.name),
    ]);
    // The one choice that names English does so in English.
    expect(texts.flatMap(englishIn).filter((word) => word !== 'English')).toEqual([]);
  }
  expect(parts.filter((part) => part.name_localizations)).toEqual([]);
});

test.each([
  {
    suit: '청벚꽃',
    first: '츠루기리',
    second: '억새 흘리기',
    streak: '아니요',
    ego: '２',
    deck: '츠루기리 츠루기리 사쿠라센',
  },
  {
    suit: '潤みに桜',
    first: '鶴斬り',
    second: 'Ｓ２',
    streak: 'なし',
    ego: '2回',
    deck: '２　０　１',
  },
])('/coach reads the game’s own names: %j', async (typed) => {
  const { alice } = await startTestBot();
  const ask = async (options) =>
    textOf((await alice.command('coach', { potency: 1, count: 2, ...options })).message);
  const plain = await ask({
    suit: 'blue',
    first: 'S1',
    second: 'S2',
    streak: 'no',
    ego: '2',
    deck: '2 0 1',
  });
  expect(plain).toContain('best');
  expect(await ask(typed)).toBe(plain);
});
