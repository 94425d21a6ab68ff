import type { Game } from '../../core/game.ts';
import { GAMES } from '../../games/registry.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { privately, update } from '../answer.ts';
import type { Command, Press } from '../call.ts';
import { control } from '../custom-id.ts';
import { gameButtons, playButtons } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { present, SOULSEED_COLOUR, type Message } from '../present.ts';

const overview = (): Message =>
  present({
    title: '🌱 Soulseed',
    colour: SOULSEED_COLOUR,
    body: 'Turn-based games, played with buttons. A board never times out, and the same seed deals everyone the same game.',
    fields: [
      ...GAMES.map(({ id, emoji, title, pitch, tools = [] }) => ({
        name: `${emoji} ${title}`,
        text: [
          `\`/${id}\` ${pitch}`,
          ...tools.map((tool) => `\`/${tool.name}\` ${tool.description}`),
        ].join('\n'),
      })),
      {
        name: '🏆 With friends',
        text: [
          '`/daily` One game a day for everyone, one try',
          "`/leaderboard` This server's dailies",
          "`/play` A friend's share code",
        ].join('\n'),
      },
      {
        name: '📁 Yours',
        text: [
          '`/resume` An unfinished game',
          '`/stats` Bests, streaks and form',
          '`/mydata` Export or delete what is stored',
        ].join('\n'),
      },
    ],
    footer: 'Press a game for its rules. Soulseed is an unofficial fan work.',
    rows: [gameButtons('help')],
  });

const gamePage = (game: Game): Message =>
  present({
    ...game.rules,
    rows: [
      gameButtons('help', game),
      [...playButtons(game), { label: 'Commands', action: control('help') }],
    ],
  });

const helpOn = (id: string): Message => (id ? gamePage(gameById(id)) : overview());

export const HELP_COMMAND: Command = {
  name: 'help',
  description: 'The games, their rules and the commands',
  options: [gameOption("Go straight to one game's rules")],
  run: (_, { game = '' }) => privately(helpOn(String(game))),
};

export const HELPING = {
  help: (_, { text }) => update(helpOn(text)),
  rules: (_, { text }) => privately(present(gameById(text).rules)),
} satisfies Record<string, Press>;
