import type { Feature } from '../discord/feature.ts';
import { cup } from '../features/cup/index.ts';
import { dailyPost } from '../features/daily-post/index.ts';
import { daily } from '../features/daily/index.ts';
import { duel } from '../features/duel/index.ts';
import { help } from '../features/help/index.ts';
import { leaderboard } from '../features/leaderboard/index.ts';
import { mod } from '../features/mod/index.ts';
import { myData } from '../features/my-data/index.ts';
import { party } from '../features/party/index.ts';
import { play } from '../features/play/index.ts';
import { removal } from '../features/removal/index.ts';
import { resume } from '../features/resume/index.ts';
import { settings } from '../features/settings/index.ts';
import { setup } from '../features/setup/index.ts';
import { share } from '../features/share/index.ts';
import { stats } from '../features/stats/index.ts';
import { tools } from '../features/tools/index.ts';

/** Adding a feature is a folder under `features/` and a line here. `/help` lists commands in this order. */
export const FEATURES: readonly Feature[] = [
  play,
  tools,
  daily,
  leaderboard,
  share,
  duel,
  party,
  cup,
  resume,
  stats,
  settings,
  myData,
  help,
  setup,
  mod,
  dailyPost,
  removal,
];
