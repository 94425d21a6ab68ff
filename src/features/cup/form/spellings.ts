import type { Game } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import type { CommandOption, OptionValue } from '../../../engine/options.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { folded } from '../../../sessions/seeds/seeds.ts';

// The ways to write a game and its options, from the game's own catalogue in every language.

/** A way to write an option. Its pattern matches at the start of a text, and captures a number. */
export interface Spelling {
  pattern: RegExp;
  name?: string;
  value?: OptionValue;
}

/** Spaces and hyphens may be left out. */
const patternOf = (text: string): string => folded(text).replace(/[^\p{L}\p{N}ー]+/gu, '[\\s_-]?');

/** No more letters may follow, but for the x of "x2". */
const anyOf = (texts: string[]): string =>
  `(?:${texts
    .map(patternOf)
    .sort((a, b) => b.length - a.length)
    .join('|')})(?![a-wyz])`;

const inEachLanguage = (game: Game, message: MessageRef): string[] =>
  game.catalogue.languages.map((language) => game.catalogue.in(language)(message));

export const namePattern = (game: Game): RegExp =>
  new RegExp(
    anyOf([
      game.id,
      ...inEachLanguage(game, msg('game-name')),
      ...inEachLanguage(game, msg('game-title')),
    ]),
    'gu',
  );

/** "Fading wards" beside "Permanent wards" may be written "Fading". */
function withoutSharedEnd(label: string, labels: string[]): string {
  const from = range(label.length).find((i) =>
    labels.every((other) => other.endsWith(label.slice(i))),
  );
  return label.slice(0, from).trim() || label;
}

export function spellingsOf(game: Game, option: CommandOption): Spelling[] {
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

/** The spelling that takes in the most from the start of the text. */
export const longestAt = (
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
