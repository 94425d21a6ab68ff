import { rulesOf, type Game } from '../../engine/game.ts';
import { valuesOf, type GameOption, type Options, type OptionValue } from '../../engine/options.ts';
import type { Rules, Setup } from '../../engine/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { userError, type UserError } from '../user-error.ts';

export function gameById(id: string): Game {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw userError('no-such-game');
  return game;
}

export function rulesFor(game: Game, { edition }: { edition: number }): Rules {
  const rules = rulesOf(game, edition);
  if (!rules) throw userError('code-newer');
  return rules;
}

const notAllowed = (option: GameOption): UserError =>
  option.kind === 'integer'
    ? userError('option-range', { name: option.name, min: option.min, max: option.max })
    : userError('option-choices', { name: option.name, choices: valuesOf(option).join(', ') });

/** Checks the options, fills in their defaults and drops those that the edition does not have. */
export function setUp(
  game: Game,
  seed: string,
  given: Options,
  edition = game.editions.length,
): Setup {
  const rules = rulesFor(game, { edition });
  const options: Record<string, OptionValue> = {};
  for (const option of rules.options) {
    const value = given[option.name] ?? option.default;
    if (value === undefined) continue;
    if (!valuesOf(option).includes(value)) throw notAllowed(option);
    options[option.name] = value;
  }
  const setup = { edition, seed, options };
  return rules.canonical?.(setup) ?? setup;
}

/** The options that decide the game, and that a code carries. */
export const codedOptions = ({ options }: Rules): GameOption[] =>
  options.filter(({ personal }) => !personal);

export const withoutPersonal = (game: Game, setup: Omit<Setup, 'seed'>): Options =>
  Object.fromEntries(
    codedOptions(rulesFor(game, setup)).map(({ name }) => [name, setup.options[name]]),
  );

/** Null for a game that stats leave out, such as a lesson. */
export function bucketOf(game: Game, { edition, options }: Omit<Setup, 'seed'>): string | null {
  const rules = rulesOf(game, edition);
  return rules?.bucket ? rules.bucket(options) : '';
}
