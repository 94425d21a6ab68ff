import type { Command, Press } from '../call.ts';
import type { Verb } from '../custom-id.ts';
import { SHARING } from './cards.ts';
import { helpCommand, HELPING } from './help.ts';
import { leaderboardCommand, RANKING } from './leaderboard.ts';
import { MY_DATA_COMMAND, pressData } from './my-data.ts';
import { PLAYING } from './playing.ts';
import { REPLAYING } from './replays.ts';
import { RESUME_COMMAND, RESUMING } from './resume.ts';
import { STARTING, startingCommands } from './starting.ts';
import { pressStats, statsCommand } from './stats.ts';
import { pressTool, toolCommands } from './tools.ts';

export const allCommands = (): Command[] => [
  ...startingCommands(),
  ...toolCommands(),
  leaderboardCommand(),
  statsCommand(),
  RESUME_COMMAND,
  helpCommand(),
  MY_DATA_COMMAND,
];

export const PRESSES: Record<Exclude<Verb, 'menu'>, Press> = {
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
};
