import { today } from '../../discord/audience.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Command, Feature, ModeScreens } from '../../discord/feature.ts';
import { gameOption } from '../../discord/options.ts';
import { msg } from '../../i18n/translator.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { reviewPosts } from '../../sessions/records/posts.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { playDaily, resumeDaily } from './buttons.ts';
import { startDaily } from './start.ts';

const dailyCommand: Command = {
  name: 'daily',
  description: msg('command-daily'),
  group: 'friends',
  options: [gameOption(msg('command-daily.game'), true)],
  run: (context, { game }) => startDaily(context, gameById(String(game))),
};

const screens: ModeScreens = {
  name: ({ t }, { day }) => t('daily-of', { day: day ?? '' }),
  endingButtons(context, { game, day }) {
    const period = day === daysAfter(today(context), -1) ? 'yesterday' : 'today';
    const action = customId('rankings', { text: `${period} ${game}` });
    return [{ label: context.t('daily-standings'), emoji: '🏆', action }];
  },
  afterEnding({ services }, { guild, day }) {
    // The next date's post may be out already, with this date's podium.
    if (guild !== null && day !== null) reviewPosts(services.db, guild, daysAfter(day, 1));
  },
};

/** One game a date, the same for everyone, with one try each. */
export const daily: Feature = {
  commands: [dailyCommand],
  buttons: { daily: playDaily, dailytry: resumeDaily },
  modes: { daily: screens },
};
