import { eq } from 'drizzle-orm';
import { cups } from '../../db/schema/cups.ts';
import type { Command, Feature } from '../../discord/feature.ts';
import { byText, holdsTaps } from '../../discord/handlers.ts';
import { privately } from '../../discord/reply.ts';
import { msg } from '../../i18n/translator.ts';
import { closeCups } from './closing.ts';
import { eraseEntries, exportEntries } from './entries.ts';
import { cupForm, MOST_TYPED, openForm } from './form/form.ts';
import { turnTo } from './ids.ts';
import { askToEnd, confirmEnding, repost } from './managing.ts';
import { updateMessages } from './messages.ts';
import { redrawCupsOf, strikableCups } from './moderation.ts';
import { cupScreens, playRound, playSeed } from './playing.ts';
import { showDetails, showRules } from './view/details.ts';
import { listPage } from './view/list.ts';
import { showEntrant, showTable } from './view/table.ts';
import { trophyFields } from './view/trophies.ts';

const cupCommand: Command = {
  name: 'cup',
  description: msg('command-cup'),
  group: 'friends',
  options: [
    { name: 'start', description: msg('command-cup.start'), kind: 'text', maxLength: MOST_TYPED },
  ],
  run: (context, { start }) =>
    start === undefined ? privately(listPage(context)) : openForm(context, { name: String(start) }),
};

const pages = byText({
  list: (context, { count }) => turnTo(context, listPage(context, count)),
  details: showDetails,
  rules: showRules,
  table: showTable,
  entrant: showEntrant,
  play: playRound,
  seed: playSeed,
  close: askToEnd('closed'),
  cancel: askToEnd('cancelled'),
  closed: confirmEnding('closed'),
  cancelled: confirmEnding('cancelled'),
  keep: holdsTaps(showDetails),
  repost,
});

/** A server's tournaments: a few rounds on secret seeds, scored by place at a deadline. */
export const cup: Feature = {
  commands: [cupCommand],
  buttons: { cup: pages, cupform: cupForm },
  modes: { cup: cupScreens },
  jobs: { cups: closeCups, cupMessages: updateMessages },
  stats: (context, player, game) => (game ? [] : trophyFields(context, player)),
  strikable: strikableCups,
  barChanged: redrawCupsOf,
  personalData: {
    export: ({ db }, player) => ({ cups: exportEntries(db, player) }),
    erase: ({ db }, player) => eraseEntries(db, player),
  },
  eraseServer: ({ db }, guild) => void db.delete(cups).where(eq(cups.guild, guild)).run(),
};
