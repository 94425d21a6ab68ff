import { rulesOf, type Game } from '../../core/game.ts';
import { valuesOf, type GameOption, type Options, type OptionValue } from '../../core/options.ts';
import type { Rules, Setup } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { refusal, type Refusal } from '../refusal.ts';

export function gameById(id: string): Game {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw refusal('no-such-game');
  return game;
}

export function rulesFor(game: Game, { edition }: { edition: number }): Rules {
  const rules = rulesOf(game, edition);
  if (!rules) throw refusal('code-newer');
  return rules;
}

const notAllowed = (option: GameOption): Refusal =>
  option.kind === 'integer'
    ? refusal('option-range', { name: option.name, min: option.min, max: option.max })
    : refusal('option-choices', { name: option.name, choices: valuesOf(option).join(', ') });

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

export const withoutPersonal = (game: Game, setup: Setup): Options =>
  Object.fromEntries(
    codedOptions(rulesFor(game, setup)).map(({ name }) => [name, setup.options[name]]),
  );
