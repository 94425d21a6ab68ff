import { boldText } from '../../../discord/user-text.ts';
import type { Game } from '../../../engine/game.ts';
import { at, range } from '../../../engine/lists.ts';
import type { CommandOption, Options, OptionValue } from '../../../engine/options.ts';
import { GAMES } from '../../../games/registry.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { commandOptionsOf, readOptions } from '../../../sessions/seeds/read-setup.ts';
import { bucketOf, setUp } from '../../../sessions/seeds/setups.ts';
import { userError } from '../../../sessions/user-error.ts';
import type { Plan } from '../cups.ts';
import { withDigits } from './durations.ts';
import { longestAt, namePattern, spellingsOf, type Spelling } from './spellings.ts';

// Reads a cup's rounds as people type them: each is a game's name and its options, in any language.

export const MOST_ROUNDS = 7;

/** The coach is off in a cup, so options about it mean nothing there. */
const roundOptionsOf = (game: Game): CommandOption[] =>
  commandOptionsOf(game).filter((option) => !('personal' in option && option.personal));

/** A level or a lesson is the same for ever, so it could be rehearsed. */
const isDealtAfresh = (game: Game, typed: Options): boolean =>
  bucketOf(game, setUp(game, '', readOptions(game, typed))) !== null;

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
    options: readOptions(game, typed),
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
    [...line.matchAll(namePattern(game))].map(({ 0: name, index }) => ({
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
