import type { Tool, ToolReply, ToolScreen, ToolContext } from '../../engine/extras.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { mapActions } from '../../engine/screen.ts';
import { GAMES } from '../../games/registry.ts';
import { getSession, loadGame, unfinishedGames } from '../../sessions/session.ts';
import { hasDailyGoing } from '../../sessions/records/dailies.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { readPlayerData, rememberPlayer, writePlayerData } from '../../sessions/records/players.ts';
import { userError, UserError } from '../../sessions/user-error.ts';
import { newSeed } from '../../sessions/seeds/seeds.ts';
import { hasDuelGoing } from '../duel/duels.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import type { Reply, Place } from '../../discord/reply.ts';
import {
  displayOf,
  today,
  unknownButton,
  gameTranslator,
  type Context,
  type Command,
  type Handler,
} from '../../discord/context.ts';
import { globalActionId } from '../../discord/board/rows.ts';
import { optionsOf } from '../../discord/options.ts';
import { render } from '../../discord/render.ts';

interface GameTool {
  game: Game;
  tool: Tool;
}

const allTools = (): GameTool[] =>
  GAMES.flatMap((game) => (game.extras.tools ?? []).map((tool) => ({ game, tool })));

/** Yesterday's too, which still counts for a while after midnight. */
function refuseAdvice(context: Context, { game, tool }: GameTool): void {
  const going = (day: string): boolean =>
    hasDailyGoing(context.services.db, context.player.id, game, day);
  if (
    tool.advises &&
    ([today(context), daysAfter(today(context), -1)].some(going) ||
      hasDuelGoing(context.services, context.player.id, game))
  )
    throw userError('tool-closed', { tool: tool.name });
}

/** Asking about a position on one of the player's own boards is a hint. */
function noteAdvice(
  { services: { db }, player }: Context,
  { game }: GameTool,
  reply: ToolScreen,
): void {
  for (const { id } of unfinishedGames(db, player.id, 0).filter(
    (listed) => listed.game === game.id,
  )) {
    const { session, state } = loadGame(getSession(db, id));
    if (reply.advisesOn?.(state)) noteAssistance(db, player.id, session);
  }
}

function use(
  context: Context,
  used: GameTool,
  to: Place,
  ask: (toolContext: ToolContext) => ToolReply | undefined,
): Promise<Reply> {
  const { db, writer } = context.services;
  const { game } = used;
  refuseAdvice(context, used);
  return writer.write(() => {
    const answer = ask({
      ...displayOf(context, game),
      playerData: readPlayerData(db, context.player.id, game),
      seed: newSeed(),
    });
    if (!answer) throw unknownButton();
    if (!answer.ok) throw new UserError(fromGame(game, answer.reason));
    if (answer.playerData !== undefined) {
      rememberPlayer(db, context.player, context.guild);
      writePlayerData(db, context.player.id, game, answer.playerData);
    }
    const rows = mapActions(answer.screen.rows, (action) => globalActionId(game.id, action));
    return { to, message: render({ ...answer.screen, rows }) };
  });
}

export const toolCommands = (): Command[] =>
  allTools().map(({ game, tool }) => ({
    name: tool.name,
    description: fromGame(game, tool.description),
    options: optionsOf(game, tool.options),
    run: (context, options) =>
      use(context, { game, tool }, 'private', (toolContext) => {
        const answer = tool.open(options, toolContext);
        if (answer.ok) noteAdvice(context, { game, tool }, answer);
        return answer;
      }),
    suggest: (context, option, options) =>
      tool.suggest?.(option, options, gameTranslator(context, game)) ?? [],
  }));

export const pressTool: Handler = (context, { text, session }) => {
  const found = allTools().find(({ tool }) => text.startsWith(`${tool.name} `));
  if (!found) throw unknownButton();
  const { tool } = found;
  const press = text.slice(tool.name.length + 1);
  // One that names a game is on its board, which must stay as it is.
  return use(context, found, session === 0 ? 'update' : 'private', (toolContext) =>
    press === '' ? tool.open({}, toolContext) : tool.press?.(press, toolContext),
  );
};
