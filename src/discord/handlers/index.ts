import type { Command, Press } from '../call.ts';
import type { Verb } from '../custom-id.ts';
import { SHARING } from './cards.ts';
import { HELP_COMMAND, HELPING } from './help.ts';
import { LEADERBOARD_COMMAND, RANKING } from './leaderboard.ts';
import { MY_DATA_COMMAND, pressData } from './my-data.ts';
import { PLAYING } from './playing.ts';
import { REPLAYING } from './replays.ts';
import { RESUME_COMMAND, RESUMING } from './resume.ts';
import { STARTING, startingCommands } from './starting.ts';
import { pressStats, STATS_COMMAND } from './stats.ts';
import { pressTool, toolCommands } from './tools.ts';

export const allCommands = (): Command[] => [
  ...startingCommands(),
  ...toolCommands(),
  LEADERBOARD_COMMAND,
  STATS_COMMAND,
  RESUME_COMMAND,
  HELP_COMMAND,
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
