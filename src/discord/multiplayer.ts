import type { Game } from '../engine/game.ts';
import type { CommandOption, Options, OptionValue } from '../engine/options.ts';
import { GAMES } from '../games/registry.ts';
import { parseCode, type Coded } from '../sessions/seeds/codes.ts';
import { dealSetup } from '../sessions/seeds/dealing.ts';
import { commandOptionsOf, readSetup } from '../sessions/seeds/read-setup.ts';
import { parseSeed } from '../sessions/seeds/seeds.ts';
import { gameById } from '../sessions/seeds/setups.ts';
import { userError } from '../sessions/user-error.ts';
import { titleOf } from './audience.ts';
import type { Audience } from './feature.ts';
import { optionsOf } from './options.ts';

// What `/duel` and `/party` play. Discord cannot show one game's options alone, so they have every game's.

/** Without personal options such as the tutor, which no two players share. */
const sharedOptionsOf = (game: Game): CommandOption[] =>
  optionsOf(game, commandOptionsOf(game)).filter((option) => !('personal' in option));

/** Discord refuses a name twice, so no two games may give an option the same one. */
export const MULTIPLAYER_OPTIONS: readonly CommandOption[] = GAMES.flatMap(sharedOptionsOf);

/** Reads `game`, `seed` and the games' options. A seed that was left out is dealt by `newSeed`. */
export function readMultiplayer(
  audience: Audience,
  options: Options,
  newSeed?: () => string,
): Coded & { dealt: boolean } {
  const seedText = String(options.seed ?? '');
  const coded = parseCode(seedText);
  const game = coded?.game ?? gameById(String(options.game));
  const typed: Record<string, OptionValue | undefined> = {};
  for (const owner of GAMES) {
    for (const { name } of sharedOptionsOf(owner).filter(({ name }) => name in options)) {
      if (owner !== game)
        throw userError('option-of-another-game', {
          name,
          owner: titleOf(audience, owner),
          game: titleOf(audience, game),
        });
      typed[name] = options[name];
    }
  }
  const { setup } = readSetup(game, seedText, typed);
  return coded || parseSeed(seedText) !== undefined
    ? { game, setup, dealt: false }
    : { game, setup: dealSetup(game, setup.options, newSeed), dealt: true };
}
