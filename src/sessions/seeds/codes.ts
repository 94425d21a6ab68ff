import { base32crockford, utf8 } from '@scure/base';
import { newestRules, rulesOf, type Game } from '../../engine/game.ts';
import { at, range } from '../../engine/lists.ts';
import { valuesOf, type GameOption, type OptionValue } from '../../engine/options.ts';
import type { Setup } from '../../engine/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { userError, type UserError } from '../user-error.ts';
import { folded, MAX_FOLDED, MAX_SEED } from './seeds.ts';
import { codedOptions, rulesFor, setUp } from './setups.ts';

// A code is HEAD-OPTIONS-SEED-CHECK, such as ISH1-M-AMBER-FOX-42-K7Q2. See docs/architecture.md.

/** Room for a whole share message around a code. */
export const MAX_PASTE = 2000;

const PLAIN_SEED = /^[a-z0-9]+( [a-z0-9]+)*$/;
const HEAD = /^([a-z]{3})(\d+)$/;
/** The options, a plain seed's words and the check. */
const MAX_BODY = MAX_SEED + 2;

/** The most characters that a head with a slip in it, and its hyphen, can take. */
const SLIPPED_HEAD = 8;

export interface Coded {
  game: Game;
  setup: Setup;
}

/** Modulo the largest prime under 36^4, which no wrong or swapped character can slip past. */
function check(words: string[]): string {
  let sum = 0;
  for (const character of words.join('-')) sum = (sum * 131 + character.charCodeAt(0)) % 1_679_609;
  return sum.toString(36).padStart(4, '0');
}

const headOf = ({ tag }: Game, edition: number): string => `${tag.toLowerCase()}${edition}`;

/** An option's values in code order. The default is first, which keeps usual codes short. */
const digitsOf = (option: GameOption): readonly (OptionValue | undefined)[] => [
  option.default,
  ...valuesOf(option).filter((value) => value !== option.default),
];

/** With `spelt` off, even a plain seed is packed, for a server that does not show typed seeds. */
export function makeCode(game: Game, { edition, seed, options }: Setup, spelt = true): string {
  const packed = codedOptions(rulesOf(game, edition) ?? newestRules(game)).reduceRight(
    (number, option) => {
      const digits = digitsOf(option);
      return number * digits.length + digits.indexOf(options[option.name]);
    },
    0,
  );
  const plain = spelt && PLAIN_SEED.test(seed);
  const words = [
    headOf(game, edition),
    (packed * 2 + (plain ? 0 : 1)).toString(36),
    ...(plain ? seed.split(' ') : [base32crockford.encode(utf8.decode(seed)).toLowerCase()]),
  ];
  return [...words, check(words)].join('-').toUpperCase();
}

/** One text for all the setups that deal the same game, whatever their other options. */
export function seedKeyOf(game: Game, setup: Setup): string {
  const terms = rulesFor(game, setup).options.filter(({ sameSeedKey }) => sameSeedKey);
  const usual = Object.fromEntries(terms.map((option) => [option.name, option.default]));
  return makeCode(game, setUp(game, setup.seed, { ...setup.options, ...usual }, setup.edition));
}

/** Finds the share code in a text. Undefined if nothing in it looks like one. */
export function parseCode(text: string): Coded | undefined {
  if (text.length > MAX_PASTE) throw userError('paste-long', { most: String(MAX_PASTE) });
  const tidy = folded(text).replace(/[\p{Dash}ー]/gu, '-');
  const words = tidy.match(/[a-z0-9]+/g) ?? [];
  const found = new Map<string, string[]>();
  words.forEach((word, i) => {
    const code = HEAD.test(word) && checked(word, words.slice(i + 1, i + 1 + MAX_BODY));
    if (code) found.set(code.join('-'), code);
  });
  if (found.size > 1) throw userError('codes-several');
  const [code] = found.values();
  if (code) return unpack(code);
  if (looksLikeCode(tidy)) throw mistyped();
  return undefined;
}

/** The words of the code that opens with this head, less its check, if one checks out. */
function checked(head: string, rest: string[]): string[] | undefined {
  const end = rest.findIndex(
    (word, i) => i >= 2 && word.length === 4 && word === check([head, ...rest.slice(0, i)]),
  );
  return end < 0 ? undefined : [head, ...rest.slice(0, end)];
}

const TAGS = GAMES.map(({ tag }) => tag.toLowerCase()).join('|');
/** A head and a hyphen, or a head and three words, as read aloud. */
const OPENS_AS_CODE = new RegExp(String.raw`\b(${TAGS})\d(\w?-|\d?( \S+){3})`);

/** A slip leaves the head or the rest of a code whole, and either gives it away. */
function looksLikeCode(tidy: string): boolean {
  if (OPENS_AS_CODE.test(tidy)) return true;
  const token = /[a-z0-9]+(-[a-z0-9]+){2,}/.exec(tidy)?.[0];
  if (token === undefined) return false;
  const heads = GAMES.flatMap((game) => game.editions.map(({ edition }) => headOf(game, edition)));
  return range(SLIPPED_HEAD).some((skip) => {
    const rest = token.slice(skip).split('-', MAX_BODY);
    return heads.some((head) => checked(head, rest));
  });
}

const mistyped = (): UserError => userError('code-mistyped');

function unpack(words: string[]): Coded {
  const [, tag = '', edition] = HEAD.exec(at(words, 0)) ?? [];
  const game = GAMES.find((known) => known.tag === tag.toUpperCase());
  if (!game || Number(edition) > game.editions.length) throw userError('code-newer');
  try {
    let packed = parseInt(at(words, 1), 36);
    const take = (base: number): number => {
      const digit = packed % base;
      packed = Math.floor(packed / base);
      return digit;
    };
    const spelt = take(2) === 0;
    const seed = spelt
      ? words.slice(2).join(' ')
      : utf8.encode(base32crockford.decode(at(words, 2)));
    const options = codedOptions(rulesFor(game, { edition: Number(edition) })).map((option) => {
      const digits = digitsOf(option);
      return [option.name, digits[take(digits.length)]] as const;
    });
    const setup = setUp(game, seed, Object.fromEntries(options), Number(edition));
    // Only a code that this bot would itself have written is the game it claims to be.
    const same = makeCode(game, setup, spelt) === [...words, check(words)].join('-').toUpperCase();
    if (same && seed === folded(seed) && Array.from(seed).length <= MAX_FOLDED)
      return { game, setup };
  } catch {
    // Not base 32, not UTF-8 or no edition, which the refusal below covers.
  }
  throw mistyped();
}

/** The seed in a code that the bot wrote, if the code spells it out. That is cheaper than parsing. */
export const seedInCode = (code: string): string =>
  code.toLowerCase().split('-').slice(2, -1).join(' ');
