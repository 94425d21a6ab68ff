import { newestRules, type Game } from '../../engine/game.ts';
import type { CommandOption, Options } from '../../engine/options.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { userError, UserError } from '../user-error.ts';
import { parseCode, type Coded } from './codes.ts';
import { dealSetup } from './dealing.ts';
import { parseSeed } from './seeds.ts';
import { codedOptions, setUp } from './setups.ts';

/** The options of a game's slash command, without the seed. */
export const commandOptionsOf = (game: Game): readonly CommandOption[] =>
  game.command?.options ?? newestRules(game).options;

export function readOptions(game: Game, typed: Options, carried?: Options): Options {
  const read = game.command?.read(typed, carried) ?? {
    ok: true,
    options: { ...carried, ...typed },
  };
  if (!read.ok) throw new UserError(fromGame(game, read.reason));
  return read.options;
}

/** What a game's command asks for. Its seed may be empty, or a share code, even another game's. */
export function readSetup(game: Game, seedText: string, typed: Options): Coded & { chosen?: true } {
  const coded = parseCode(seedText);
  if (!coded) {
    const options = readOptions(game, typed);
    const seed = parseSeed(seedText);
    const setup = seed === undefined ? dealSetup(game, options) : setUp(game, seed, options);
    return { game, setup, chosen: true };
  }

  const { edition, seed, options: carried } = coded.setup;
  const asked = readOptions(game, typed, carried);
  const clash = codedOptions(newestRules(game)).find(
    ({ name, default: usual }) =>
      typed[name] !== undefined && (asked[name] ?? usual) !== (carried[name] ?? usual),
  );
  if (clash) throw userError('code-clash', { name: clash.name });
  const options = coded.game === game ? asked : carried;
  return { game: coded.game, setup: setUp(coded.game, seed, options, edition) };
}
