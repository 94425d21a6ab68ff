import type { Tool, ToolAnswer, ToolCall } from '../../core/extras.ts';
import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import { mapActions } from '../../core/screen.ts';
import { GAMES } from '../../games/registry.ts';
import { getSession, loadGame, unfinishedGames } from '../../sessions/playing/session.ts';
import { hasDailyGoing } from '../../sessions/records/dailies.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { noteHelp } from '../../sessions/records/help.ts';
import { readNotebook, rememberPlayer, writeNotebook } from '../../sessions/records/players.ts';
import { refusal, Refusal } from '../../sessions/refusal.ts';
import { newSeed } from '../../sessions/seeds/seeds.ts';
import { hasDuelGoing } from '../../sessions/together/duels.ts';
import { saidBy } from '../../words/index.ts';
import type { Answer, Place } from '../answer.ts';
import {
  displayOf,
  today,
  unknownControl,
  wordsOf,
  type Call,
  type Command,
  type Press,
} from '../call.ts';
import { errandControl } from '../controls.ts';
import { optionsOf } from '../options.ts';
import { present } from '../present.ts';

interface GameTool {
  game: Game;
  tool: Tool;
}

const allTools = (): GameTool[] =>
  GAMES.flatMap((game) => (game.extras.tools ?? []).map((tool) => ({ game, tool })));

/** Yesterday's too, which still counts for a while after midnight. */
function refuseAdvice(call: Call, { game, tool }: GameTool): void {
  const going = (day: string): boolean => hasDailyGoing(call.store.db, call.player.id, game, day);
  if (
    tool.advises &&
    ([today(call), daysAfter(today(call), -1)].some(going) ||
      hasDuelGoing(call.store, call.player.id, game))
  )
    throw refusal('tool-closed', { tool: tool.name });
}

/** Asking about a position on one of the player's own boards is a hint. */
function noteAdvice(
  { store: { db }, player }: Call,
  { game, tool }: GameTool,
  options: Options,
): void {
  if (!tool.bearsOn) return;
  for (const { id } of unfinishedGames(db, player.id, 0).filter(
    (listed) => listed.game === game.id,
  )) {
    const { session, state } = loadGame(getSession(db, id));
    if (tool.bearsOn(options, state)) noteHelp(db, player.id, session);
  }
}

function use(
  call: Call,
  used: GameTool,
  to: Place,
  ask: (toolCall: ToolCall) => ToolAnswer | undefined,
): Promise<Answer> {
  const { db, writer } = call.store;
  const { game } = used;
  refuseAdvice(call, used);
  return writer.write(() => {
    const answer = ask({
      ...displayOf(call, game),
      notebook: readNotebook(db, call.player.id, game),
      seed: newSeed(),
    });
    if (!answer) throw unknownControl();
    if (!answer.ok) throw new Refusal(saidBy(game, answer.reason));
    if (answer.notebook !== undefined) {
      rememberPlayer(db, call.player, call.guild);
      writeNotebook(db, call.player.id, game, answer.notebook);
    }
    const rows = mapActions(answer.screen.rows, (errand) => errandControl(game.id, errand));
    return { to, message: present({ ...answer.screen, rows }) };
  });
}

export const toolCommands = (): Command[] =>
  allTools().map(({ game, tool }) => ({
    name: tool.name,
    description: saidBy(game, tool.description),
    options: optionsOf(game, tool.options),
    run: (call, options) =>
      use(call, { game, tool }, 'private', (toolCall) => {
        const answer = tool.open(options, toolCall);
        if (answer.ok) noteAdvice(call, { game, tool }, options);
        return answer;
      }),
    suggest: (call, option, options) => tool.suggest?.(option, options, wordsOf(call, game)) ?? [],
  }));

export const pressTool: Press = (call, { text, session }) => {
  const found = allTools().find(({ tool }) => text.startsWith(`${tool.name} `));
  if (!found) throw unknownControl();
  const { tool } = found;
  const press = text.slice(tool.name.length + 1);
  // One that names a game is on its board, which must stay as it is.
  return use(call, found, session === 0 ? 'update' : 'private', (toolCall) =>
    press === '' ? tool.open({}, toolCall) : tool.press?.(press, toolCall),
  );
};
