import { placeFor, startCasual } from '../../discord/board/starting.ts';
import type { Command, Context } from '../../discord/feature.ts';
import { optionsOf, PRIVATE_OPTION, SEED_OPTION } from '../../discord/options.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { msg } from '../../i18n/translator.ts';
import { readPlayerData } from '../../sessions/records/players.ts';
import { MAX_PASTE, parseCode, type Coded } from '../../sessions/seeds/codes.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { commandOptionsOf, readSetup } from '../../sessions/seeds/read-setup.ts';
import { userError } from '../../sessions/user-error.ts';

/** With no option at all, a game may open with the player's usual ones. */
export function readCommand({ services, player }: Context, game: Game, options: Options): Coded {
  const usual =
    Object.keys(options).length === 0 &&
    game.extras.playerData?.usualOptions?.(readPlayerData(services.db, player.id, game));
  return usual
    ? { game, setup: dealSetup(game, usual) }
    : readSetup(game, String(options.seed ?? ''), options);
}

export const gameCommand = (game: Game): Command => ({
  name: game.id,
  description: fromGame(game, msg('game-pitch')),
  group: 'games',
  options: [SEED_OPTION, ...optionsOf(game, commandOptionsOf(game)), PRIVATE_OPTION],
  run: (context, options) =>
    startCasual(
      context,
      () => readCommand(context, game, options),
      placeFor(context, options.private),
    ),
});

function readCode(text: string): Coded {
  const coded = parseCode(text);
  if (!coded) throw userError('code-none');
  return coded;
}

export const playCommand: Command = {
  name: 'play',
  description: msg('command-play'),
  group: 'friends',
  options: [
    {
      name: 'code',
      description: msg('command-play.code'),
      kind: 'text',
      maxLength: MAX_PASTE,
      required: true,
    },
    PRIVATE_OPTION,
  ],
  run: (context, options) =>
    startCasual(context, () => readCode(String(options.code)), placeFor(context, options.private)),
};
