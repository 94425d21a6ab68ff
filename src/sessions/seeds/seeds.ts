import { randomInt } from 'node:crypto';
import { at } from '../../engine/lists.ts';
import { userError } from '../user-error.ts';

export const MAX_SEED = 64;

/** Folding can lengthen a seed (… becomes three dots), and its code must still fit a message. */
export const MAX_FOLDED = 128;

const QUOTE = '["\'`“”„‘’‚«»‹›「」『』]';
const QUOTED = new RegExp(`^${QUOTE}(.*)${QUOTE}$`, 'u');

const characters = (text: string): string[] => Array.from(text);

function tidied(text: string): string {
  let tidy = text
    .toWellFormed()
    .replace(/\p{Default_Ignorable_Code_Point}|(?!\s)\p{Cc}/gu, '')
    // U+2800 is the blank Braille cell, a favourite for invisible text.
    .replace(/[\s\u2800]+/gu, ' ')
    .trim();
  while (QUOTED.test(tidy)) tidy = tidy.slice(1, -1).trim();
  return tidy;
}

/** One spelling for case, width and spacing. Codes hold seeds in this form, so it never changes. */
export function folded(text: string): string {
  // Through upper case, so that ß meets SS and ς meets σ.
  const next = tidied(text.normalize('NFKC').toUpperCase().toLowerCase());
  return next === text ? text : folded(next);
}

/** What keyboards and input methods put in place of what was typed. */
const SUBSTITUTES: [RegExp, string][] = [
  // The second is what NFKC makes of ´.
  [/[‘’‚‛ʼ′]| \u0301/g, "'"],
  [/[“”„‟]/g, '"'],
  [/[—―]/g, '--'],
  [/[‐‒–−]/g, '-'],
  [/〜/g, '~'],
  [/。/g, '.'],
  [/、/g, ','],
  // Among kana these two are letters and punctuation in their own right.
  [/(?<=[ -~])ー/g, '-'],
  [/(?<=[ -~])・/g, '/'],
];

/** What Discord's formatting, or a board's footer, puts around a seed. */
const WRAPPED =
  /^(?:(\*|_|~~|\|\|)(.+)\1|(?:>|>>>|-#|#{1,3}) (.+)|(?:\*\*)?seed(?:\*\*)? ?:(?:\*\* )?(.+))$/;

/** The one spelling of all the ways that a typed text can arrive. */
function asMeant(text: string): string {
  const plain = SUBSTITUTES.reduce(
    (rest, [pattern, typed]) => rest.replace(pattern, typed),
    folded(text),
  );
  const next = plain.replace(WRAPPED, '$2$3$4').replace(/\\(?=[*_~|`>#-])/g, '');
  return next === text ? text : asMeant(next);
}

/** Undefined for text with nothing in it. */
export function parseSeed(text: string): string | undefined {
  const seed = characters(asMeant(text));
  const length = Math.min(seed.length, characters(tidied(text)).length);
  if (length > MAX_SEED) throw userError('seed-long', { most: MAX_SEED, length });
  return asMeant(seed.slice(0, MAX_FOLDED).join('')) || undefined;
}

// Short, and with one spelling for each sound.
const MOODS = `amber bold brave brisk calm crisp dark deep dizzy dusty eager early fancy fast fond
  fresh giant glad gold grand green happy hazy icy jade jolly keen kind late lazy lucky lunar merry
  misty noble odd pink proud quick quiet rapid rosy royal rusty salty sandy sharp shy silky slow
  smart snowy soft solar spicy sunny swift tall tidy tiny vivid warm wild wise`.split(/\s+/);
const THINGS = `acorn apple arrow bell bird boat camel cat cloud comet coral crab crane crow dove
  drum duck eagle ember fern flame fox frog goat harp hawk hill kite lake lamp lemon lion lotus
  mango maple melon mint moon moth mouse oak olive otter owl panda peach pine pond raven river
  robin shell ship snail star stone storm swan tiger tower tulip wasp wolf zebra`.split(/\s+/);

export function newSeed(): string {
  const any = (words: string[]): string => at(words, randomInt(words.length));
  return `${any(MOODS)} ${any(THINGS)} ${randomInt(10, 100)}`;
}

/** Whether `newSeed` could have given it, so that it holds no words of a player's own. */
export function isDealt(seed: string): boolean {
  const [, mood = '', thing = ''] = /^(\w+) (\w+) \d\d$/.exec(seed) ?? [];
  return MOODS.includes(mood) && THINGS.includes(thing);
}
