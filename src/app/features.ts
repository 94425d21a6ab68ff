import { isParty } from '../features/party/votes.ts';
import type { Context, Command, Handler } from '../discord/context.ts';
import type { Action } from '../discord/custom-id.ts';
import { SHARING } from '../features/share/card.ts';
import { duelCommand, pressDuel } from '../features/duel/index.ts';
import { helpCommand, HELPING } from '../features/help/index.ts';
import { leaderboardCommand, RANKING } from '../features/leaderboard/index.ts';
import { MY_DATA_COMMAND, pressData } from '../features/my-data/index.ts';
import { IN_A_PARTY, partyCommand, PARTYING } from '../features/party/index.ts';
import { PLAYING } from '../features/play/buttons.ts';
import { pressPoll } from '../features/daily-post/index.ts';
import { REPLAYING } from '../features/share/replay.ts';
import { RESUME_COMMAND, RESUMING } from '../features/resume/index.ts';
import { settingsCommand } from '../features/settings/index.ts';
import { setupCommand } from '../features/setup/index.ts';
import { STARTING, startingCommands } from '../features/play/start.ts';
import { pressStats, statsCommand } from '../features/stats/index.ts';
import { pressTool, toolCommands } from '../features/tools/index.ts';

export const allCommands = (): Command[] => [
  ...startingCommands(),
  ...toolCommands(),
  duelCommand(),
  partyCommand(),
  leaderboardCommand(),
  statsCommand(),
  RESUME_COMMAND,
  helpCommand(),
  MY_DATA_COMMAND,
  settingsCommand(),
  setupCommand(),
];

const PRESSES: Record<Exclude<Action, 'menu'>, Handler> = {
  ...PLAYING,
  ...STARTING,
  ...RESUMING,
  ...HELPING,
  ...SHARING,
  ...REPLAYING,
  ...RANKING,
  stats: pressStats,
  data: pressData,
  tool: pressTool,
  ...PARTYING,
  duel: pressDuel,
  poll: pressPoll,
};

export function pressFor(
  context: Context,
  verb: Exclude<Action, 'menu'>,
  session: number,
): Handler {
  const inAParty = IN_A_PARTY[verb];
  return inAParty && isParty(context.services.db, session) ? inAParty : PRESSES[verb];
}
