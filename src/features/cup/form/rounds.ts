import { boldText } from '../../../discord/user-text.ts';
import { newestRules, type Game } from '../../../engine/game.ts';
import { at, range } from '../../../engine/lists.ts';
import type { CommandOption, Options, OptionValue } from '../../../engine/options.ts';
import { GAMES } from '../../../games/registry.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { commandOptionsOf, readOptions } from '../../../sessions/seeds/read-setup.ts';
import { folded } from '../../../sessions/seeds/seeds.ts';
import { bucketOf, setUp } from '../../../sessions/seeds/setups.ts';
import { userError } from '../../../sessions/user-error.ts';
import type { Plan } from '../cups.ts';
import { withDigits } from './durations.ts';

// Reads a cup's rounds as people type them: each is a game's name and its options, in any language.
// The words come from the games' own catalogues, so a new game or option needs nothing here.

export const MOST_ROUNDS = 7;

/** A way to write an option. Its pattern matches at the start of a text, and captures a number. */
interface Spelling {
  pattern: RegExp;
  name?: string;
  value?: OptionValue;
}

/** Spaces and hyphens may be left out. */
const patternOf = (text: string): string => folded(text).replace(/[^\p{L}\p{N}ー]+/gu, '[\\s_-]?');

const anyOf = (texts: string[]): string =>
  `(?:${texts
    .map(patternOf)
    .sort((a, b) => b.length - a.length)
    .join('|')})(?![a-wyz])`;

const inEachLanguage = (game: Game, message: MessageRef): string[] =>
  game.catalogue.languages.map((language) => game.catalogue.in(language)(message));

const namePattern = (game: Game): RegExp =>
  new RegExp(
    anyOf([
      game.id,
      ...inEachLanguage(game, msg('game-name')),
      ...inEachLanguage(game, msg('game-title')),
    ]),
    'u',
  );

/** "Fading wards" beside "Permanent wards" may be written "Fading". */
function withoutSharedEnd(label: string, labels: string[]): string {
  const from = range(label.length).find((i) =>
    labels.every((other) => other.endsWith(label.slice(i))),
  );
  return label.slice(0, from).trim() || label;
}

function spellingsOf(game: Game, option: CommandOption): Spelling[] {
  const { name } = option;
  const opening = (source: string): RegExp => new RegExp(`^${source}`, 'u');
  const named = `${patternOf(name)}[\\s:=]*`;
  if (option.kind === 'integer') {
    const said = inEachLanguage(game, msg(`option-${name}.set`, { value: 0 })).map(patternOf);
    const sources = [
      ...said.map((each) => each.replace('0', '(\\d+)')),
      `${named}(-?\\d+)`,
      `(\\d+) ?${patternOf(name).replace(/s$/, 's?')}`,
    ];
    return sources.map((source) => ({ name, pattern: opening(source) }));
  }
  if (option.kind !== 'choice')
    return [{ name, value: true, pattern: opening(`${named}(?:true|yes|on)?`) }];
  return option.choices.map(({ value, label }) => {
    const texts = game.catalogue.languages.flatMap((language) => {
      const t = game.catalogue.in(language);
      return [
        t(label),
        withoutSharedEnd(
          t(label),
          option.choices.map((choice) => t(choice.label)),
        ),
      ];
    });
    return {
      name,
      value,
      pattern: opening(`(?:${named})?${anyOf([value, ...texts])}(?: ${patternOf(name)}(?![:=]))?`),
    };
  });
}

/** The coach is off in a cup, so options about it mean nothing there. */
const roundOptionsOf = (game: Game): CommandOption[] =>
  commandOptionsOf(game).filter((option) => !('personal' in option && option.personal));

/** What was typed, over the options that the game has when players compete. */
export const roundOptions = (game: Game, typed: Options): Options => ({
  ...newestRules(game).multiplayer,
  ...readOptions(game, typed),
});

/** A level or a lesson is the same for ever, so it could be rehearsed. */
const isDealtAfresh = (game: Game, typed: Options): boolean =>
  bucketOf(game, setUp(game, '', roundOptions(game, typed))) !== null;

function optionsText(game: Game, t: Translator): string {
  const gameT = game.catalogue.in(t.language);
  const listed = roundOptionsOf(game).flatMap((option) => {
    if (option.kind === 'choice') return option.choices.map(({ label }) => gameT(label));
    if (option.kind !== 'integer') return option.name;
    const value = option.default ?? option.max;
    return isDealtAfresh(game, { [option.name]: value })
      ? gameT(`option-${option.name}.set`, { value })
      : [];
  });
  return listed.map((each) => `\`${each}\``).join(', ');
}

const COUNT =
  /^(?:[x×*] ?(\d+)|(\d+) ?(?:[x×*]|times|rounds?(?: of)?|games?(?: of)?|판|번|회|라운드|回|戦|ラウンド))/u;
const FILLER =
  /^(?:[^\p{L}\p{N}]|(?:and|then|with|on|mode)\b|난이도|難易度|モード|[とのでを와과])/u;

/** The spelling that takes in the most from the start of the text. */
const longestAt = (
  spellings: Spelling[],
  text: string,
): { name?: string; value: OptionValue; length: number } | undefined =>
  spellings
    .flatMap(({ pattern, name, value }) => {
      const found = pattern.exec(text);
      return found
        ? { name, value: value ?? Number(found[1] ?? found[2]), length: found[0].length }
        : [];
    })
    .sort((a, b) => b.length - a.length)[0];

/** `text` is what stands around the game's name. Gives the round as many times as was asked. */
function readRound(game: Game, text: string, t: Translator): Plan['rounds'] {
  const spellings: Spelling[] = [
    ...roundOptionsOf(game).flatMap((option) => spellingsOf(game, option)),
    { pattern: COUNT, name: 'count' },
    { pattern: FILLER },
  ];
  const title = game.catalogue.in(t.language)('game-name');
  const read: Record<string, OptionValue> = {};
  for (let index = 0; index < text.length;) {
    const found = longestAt(spellings, text.slice(index));
    if (!found) {
      const options = optionsText(game, t);
      throw userError(options ? 'cup-unknown-option' : 'cup-no-options', {
        typed: boldText(text.slice(index), 40),
        game: title,
        options,
      });
    }
    const { name, value, length } = found;
    index += length;
    if (name === undefined) continue;
    if ((read[name] ?? value) !== value)
      throw userError('cup-option-twice', { game: title, option: name });
    read[name] = value;
  }
  const { count = 1, ...typed } = read;
  if (!isDealtAfresh(game, typed)) throw userError('cup-fixed-board', { game: title });
  return Array.from({ length: checkedCount(Number(count)) }, () => ({
    game,
    options: roundOptions(game, typed),
  }));
}

function checkedCount(rounds: number): number {
  if (rounds < 1 || rounds > MOST_ROUNDS)
    throw userError('cup-round-count', { most: MOST_ROUNDS, rounds });
  return rounds;
}

/** Such as "1.", "2)" or "Round 3:" before a round. */
const NUMBERING =
  /(?<=^|[\s,;、])(?:(?:round|라운드|ラウンド) ?\d|제?第?\d ?(?:라운드|ラウンド|回戦) ?:|\d[.):](?!\d))/g;

/** Each game's name begins a round. What comes before the first name of a line, or after a comma, goes with the name after it. */
function readLine(line: string, t: Translator): Plan['rounds'] {
  const names = GAMES.flatMap((game) =>
    [...line.matchAll(new RegExp(namePattern(game), 'gu'))].map(({ 0: name, index }) => ({
      game,
      start: index,
      end: index + name.length,
    })),
  ).sort((a, b) => a.start - b.start);
  if (names.length === 0)
    throw userError('cup-unknown-game', {
      typed: boldText(line, 40),
      games: t.oneOf(GAMES.map((game) => game.catalogue.in(t.language)('game-name'))),
    });
  const cuts = names.map(({ start }, i) => {
    if (i === 0) return 0;
    const comma = Math.max(line.lastIndexOf(',', start), line.lastIndexOf('、', start));
    return comma >= at(names, i - 1).end ? comma : start;
  });
  return names.flatMap(({ game, start, end }, i) =>
    readRound(game, `${line.slice(cuts[i], start)} ${line.slice(end, cuts[i + 1])}`, t),
  );
}

/** A number alone asks for that many rounds, with the games in turn. */
export function readRounds(text: string, t: Translator): Plan['rounds'] {
  const [, number] = /^(\d+) ?(?:rounds?|라운드|판|ラウンド|回戦?)?$/.exec(withDigits(text)) ?? [];
  const rounds =
    number === undefined
      ? text
          .split(/[\n;；]/)
          .map((line) => withDigits(line).replace(NUMBERING, ' ').trim())
          .filter((line) => line !== '')
          .flatMap((line) => readLine(line, t))
      : range(checkedCount(Number(number))).flatMap((i) =>
          readRound(at(GAMES, i % GAMES.length), '', t),
        );
  checkedCount(rounds.length);
  return rounds;
}
