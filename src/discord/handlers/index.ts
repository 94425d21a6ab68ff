import { isParty } from '../../sessions/together/parties.ts';
import type { Call, Command, Press } from '../call.ts';
import type { Verb } from '../custom-id.ts';
import { SHARING } from './cards.ts';
import { duelCommand, pressDuel } from './duels.ts';
import { helpCommand, HELPING } from './help.ts';
import { leaderboardCommand, RANKING } from './leaderboard.ts';
import { MY_DATA_COMMAND, pressData } from './my-data.ts';
import { IN_A_PARTY, partyCommand, PARTYING } from './parties.ts';
import { PLAYING } from './playing.ts';
import { pressPoll } from './polls.ts';
import { REPLAYING } from './replays.ts';
import { RESUME_COMMAND, RESUMING } from './resume.ts';
import { settingsCommand } from './settings.ts';
import { setupCommand } from './setup.ts';
import { STARTING, startingCommands } from './starting.ts';
import { pressStats, statsCommand } from './stats.ts';
import { pressTool, toolCommands } from './tools.ts';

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

const PRESSES: Record<Exclude<Verb, 'menu'>, Press> = {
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

export function pressFor(call: Call, verb: Exclude<Verb, 'menu'>, session: number): Press {
  const inAParty = IN_A_PARTY[verb];
  return inAParty && isParty(call.store.db, session) ? inAParty : PRESSES[verb];
}
