import type { Game } from '../../core/game.ts';
import type { Button, Field, Page } from '../../core/screen.ts';
import { lines } from '../../core/text.ts';
import { phrase, type Words } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { gameById, rulesFor } from '../../sessions/seeds/setups.ts';
import { privately, update } from '../answer.ts';
import { displayOf, titleOf, wordsOf, type Call, type Command, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { finishedButton, gameButtons, playButtons, starterButtons } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { present, SOULSEED_COLOUR, type Message } from '../present.ts';

const FRIENDS = 'friends';

function overview(call: Call): Message {
  const { words } = call;
  return present({
    title: '🌱 Soulseed',
    colour: SOULSEED_COLOUR,
    body: words.say('help-intro'),
    fields: [
      ...GAMES.map((game) => ({
        name: `${game.emoji} ${titleOf(call, game)}`,
        text: lines(
          `\`/${game.id}\` ${wordsOf(call, game).say('game-pitch')}`,
          ...(game.extras.tools ?? []).map(
            (tool) => `\`/${tool.name}\` ${wordsOf(call, game).say(tool.description)}`,
          ),
        ),
      })),
      ...['help-friends', 'help-yours'].map((id) => fieldOf(words, id)),
    ],
    footer: words.say('help-footer'),
    rows: [
      gameButtons(call, 'help'),
      [
        {
          label: words.say('help-sharing'),
          emoji: '📣',
          action: control('help', { text: FRIENDS }),
        },
        ...GAMES.flatMap((game) => starterButtons(call, game)),
      ],
    ],
  });
}

const fieldOf = (words: Words, id: string): Field => ({
  name: words.say(id),
  text: words.say(`${id}.text`),
});

const backButton = (words: Words): Button<Control> => ({
  label: words.say('help-commands'),
  action: control('help'),
});

function sharingPage(call: Call): Message {
  const { words } = call;
  return present({
    title: `📣 ${words.say('help-sharing')}`,
    colour: SOULSEED_COLOUR,
    body: '',
    fields: ['help-seeds', 'help-cards', 'help-private', 'help-fair'].map((id) =>
      fieldOf(words, id),
    ),
    rows: [
      gameButtons(call, 'alone').map((button) => ({ ...button, emoji: '🔒' })),
      [
        { label: words.say('enter'), emoji: '🌱', action: control('enter') },
        { ...finishedButton(words), label: words.say('help-share-one') },
      ],
      [backButton(words)],
    ],
  });
}

const rulesPage = (call: Call, game: Game, edition = game.editions.length): Page =>
  game.view.help(displayOf(call, game), edition);

function helpOn(call: Call, topic: string): Message {
  if (topic === '') return overview(call);
  if (topic === FRIENDS) return sharingPage(call);
  const game = gameById(topic);
  return present({
    ...rulesPage(call, game),
    rows: [gameButtons(call, 'help', game), [backButton(call.words)], playButtons(call, game)],
  });
}

export const helpCommand = (): Command => ({
  name: 'help',
  description: phrase('command-help'),
  options: [gameOption(phrase('command-help.game'))],
  run: (call, { game = '' }) => privately(helpOn(call, String(game))),
});

export const HELPING = {
  help: (call, { text }) => update(helpOn(call, text)),
  rules(call, { text, count }) {
    const game = gameById(text);
    // The count is an edition, which buttons from before there were several leave at 0.
    return privately(
      present(rulesPage(call, game, rulesFor(game, { edition: count || 1 }).edition)),
    );
  },
} satisfies Record<string, Press>;
