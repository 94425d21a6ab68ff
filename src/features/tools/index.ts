import { displayOf, gameTranslator } from '../../discord/audience.ts';
import { globalActionId } from '../../discord/board/actions.ts';
import type { Command, Context, Feature, Handler } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { optionsOf } from '../../discord/options.ts';
import { render } from '../../discord/render.ts';
import type { Place, Reply } from '../../discord/reply.ts';
import type { Tool, ToolContext, ToolReply, ToolScreen } from '../../engine/extras.ts';
import type { Game } from '../../engine/game.ts';
import { mapActions } from '../../engine/screen.ts';
import { GAMES } from '../../games/registry.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { countUnsealed, isLate } from '../../sessions/end.ts';
import { ifReadable, loadGame } from '../../sessions/load.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { readPlayerData, rememberPlayer, writePlayerData } from '../../sessions/records/players.ts';
import { newSeed } from '../../sessions/seeds/seeds.ts';
import { liveSessionsOf, type Session } from '../../sessions/session.ts';
import { userError, UserError } from '../../sessions/user-error.ts';

interface GameTool {
  game: Game;
  tool: Tool;
}

const TOOLS: GameTool[] = GAMES.flatMap((game) =>
  (game.extras.tools ?? []).map((tool) => ({ game, tool })),
);

const boardsOf = ({ services, player }: Context, { id }: Game): Session[] =>
  liveSessionsOf(services, player.id).filter(({ game }) => game === id);

/** A tool that could answer a contest's position is closed while a try at one can still count. */
function refuseAdvice(context: Context, { game, tool }: GameTool): void {
  const counts = (session: Session): boolean =>
    !session.setup && !isLate(session, context.services.now());
  if (tool.advises && boardsOf(context, game).some(counts))
    throw userError('tool-closed', { tool: tool.name });
}

/** More boards than this are not read for one press. */
const LATEST_BOARDS = 25;

/** Asking about a position on one of the player's own boards is a hint. */
function noteAdvice(context: Context, { game }: GameTool, reply: ToolScreen): void {
  const { db } = context.services;
  if (!reply.advisesOn) return;
  for (const session of boardsOf(context, game).slice(0, LATEST_BOARDS)) {
    const loaded = ifReadable(() => loadGame(db, session));
    if (loaded && reply.advisesOn(loaded.state)) noteAssistance(db, context.player.id, session);
  }
}

async function use(
  context: Context,
  used: GameTool,
  to: Place,
  ask: (toolContext: ToolContext) => ToolReply | undefined,
): Promise<Reply> {
  const { services, player, guild } = context;
  const { db } = services;
  const { game } = used;
  refuseAdvice(context, used);
  await countUnsealed(services, player.id);
  return services.writer.write(() => {
    const playerData = readPlayerData(db, player.id, game);
    const reply = ask({ ...displayOf(context, game), playerData, seed: newSeed() });
    if (!reply) throw new UnknownButton();
    if (!reply.ok) throw new UserError(fromGame(game, reply.reason));
    noteAdvice(context, used, reply);
    if (reply.playerData !== undefined) {
      rememberPlayer(db, player, guild);
      writePlayerData(db, player.id, game, reply.playerData);
    }
    const rows = mapActions(reply.screen.rows, (action) => globalActionId(game.id, action));
    return { to, message: render({ ...reply.screen, rows }), holdsTaps: reply.holdsTaps };
  });
}

const toolCommand = ({ game, tool }: GameTool): Command => ({
  name: tool.name,
  description: fromGame(game, tool.description),
  group: 'games',
  options: optionsOf(game, tool.options),
  run: (context, options) =>
    use(context, { game, tool }, 'private', (toolContext) => tool.open(options, toolContext)),
  suggest: (context, option, options) =>
    tool.suggest?.(option, options, gameTranslator(context, game)) ?? [],
});

const pressTool: Handler = (context, { text, session }) => {
  const found = TOOLS.find(({ tool }) => text.startsWith(`${tool.name} `));
  if (!found) throw new UnknownButton();
  const { tool } = found;
  const pressed = text.slice(tool.name.length + 1);
  // A button that names a game is on its board, which must stay as it is.
  return use(context, found, session === 0 ? 'update' : 'private', (toolContext) =>
    pressed === '' ? tool.open({}, toolContext) : tool.press?.(pressed, toolContext),
  );
};

/** The commands that a game has beside its own, such as `/coach` and `/levels`. */
export const tools: Feature = { commands: TOOLS.map(toolCommand), buttons: { tool: pressTool } };
