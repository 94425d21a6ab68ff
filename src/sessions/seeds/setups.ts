import { oneOf } from '../../core/english.ts';
import type { Game } from '../../core/game.ts';
import { valuesOf, type GameOption, type Options, type OptionValue } from '../../core/options.ts';
import type { Setup } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { Refusal } from '../refusal.ts';

export function gameById(id: string): Game {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw new Refusal('This bot does not have that game. `/help` lists the ones it has.');
  return game;
}

/** Checks the options, fills in their defaults and drops those that the game does not have. */
export function setUp(game: Game, seed: string, given: Options): Setup {
  const options: Record<string, OptionValue> = {};
  for (const option of game.options) {
    const value = given[option.name] ?? option.default;
    if (value === undefined) continue;
    if (!valuesOf(option).includes(value)) {
      throw new Refusal(`\`${option.name}\` must be ${allowed(option)}.`);
    }
    options[option.name] = value;
  }
  return game.canonical?.({ seed, options }) ?? { seed, options };
}

const allowed = (option: GameOption): string =>
  option.kind === 'integer'
    ? `a whole number from ${option.min} to ${option.max}`
    : oneOf(option.choices.map(({ value }) => value));

/** The options that decide what is dealt. */
export const dealingOptions = (game: Game): GameOption[] =>
  game.options.filter(({ personal }) => !personal);

/** Such as "turns 20, ego 2": the dealing options that are not at their defaults. */
export const describeOptions = (game: Game, options: Options): string =>
  dealingOptions(game)
    .filter((option) => options[option.name] !== option.default)
    .map(({ name }) => `${name} ${String(options[name])}`)
    .join(', ');

export const withoutPersonal = (game: Game, options: Options): Options =>
  Object.fromEntries(dealingOptions(game).map(({ name }) => [name, options[name]]));
