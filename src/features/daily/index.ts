import { customId } from '../../discord/custom-id.ts';
import type { Command, Feature } from '../../discord/feature.ts';
import { gameOption } from '../../discord/options.ts';
import { msg } from '../../i18n/translator.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { startDaily } from './start.ts';

const dailyCommand: Command = {
  name: 'daily',
  description: msg('command-daily'),
  group: 'friends',
  options: [gameOption(msg('command-daily.game'), true)],
  run: (context, { game }) => startDaily(context, gameById(String(game))),
};

/** One game a date, the same for everyone, with one try each. */
export const daily: Feature = {
  commands: [dailyCommand],
  buttons: { daily: (context, { text }) => startDaily(context, gameById(text)) },
  modes: {
    daily: {
      name: ({ t }, { day }) => t('daily-of', { day: day ?? '' }),
      endingButtons: ({ t }, { game }) => [
        {
          label: t('daily-standings'),
          emoji: '🏆',
          action: customId('rankings', { text: `today ${game}` }),
        },
      ],
    },
  },
};
