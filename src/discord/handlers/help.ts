import { at } from '../../core/lists.ts';
import type { Button, Field } from '../../core/screen.ts';
import { lines, small } from '../../core/text.ts';
import { phrase, type Words } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { gameById, rulesFor } from '../../sessions/seeds/setups.ts';
import { privately, update } from '../answer.ts';
import { displayOf, wordsOf, type Call, type Command, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { finishedButton, gameButtons, pager, playButtons, starterButtons } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { present, SOULSEED_COLOUR, type Message } from '../present.ts';

const FRIENDS = 'friends';
const COMMANDS = 'commands';

/** The overview has room for their commands' names, and the next page says what each does. */
const COMMAND_GROUPS = ['help-friends', 'help-yours'];

function overview(call: Call): Message {
  const { words } = call;
  return present({
    title: '🌱 Soulseed',
    colour: SOULSEED_COLOUR,
    body: lines(
      small(words.say('help-intro')),
      ...GAMES.flatMap((game) => [
        `${game.emoji} ${[game.id, ...(game.extras.tools ?? []).map(({ name }) => name)].map((name) => `\`/${name}\``).join(' ')}`,
        small(wordsOf(call, game).say('game-pitch')),
      ]),
      ...COMMAND_GROUPS.map((id) => fieldOf(words, id)).flatMap(({ name, text }) => [
        `**${name}**`,
        small(Array.from(text.matchAll(/`\/\w+`/g), String).join(' ')),
      ]),
    ),
    footer: words.say('help-footer'),
    rows: [
      gameButtons(call, 'help'),
      [
        sharingButton(words),
        ...GAMES.flatMap((game) => starterButtons(call, game)),
        { label: words.say('next'), action: control('help', { text: COMMANDS }) },
      ],
    ],
  });
}

const fieldOf = (words: Words, id: string): Field => ({
  name: words.say(id),
  text: words.say(`${id}.text`),
});

const sharingButton = (words: Words): Button<Control> => ({
  label: words.say('help-sharing'),
  emoji: '📣',
  action: control('help', { text: FRIENDS }),
});

const backButton = (words: Words): Button<Control> => ({
  label: words.say('help-commands'),
  action: control('help'),
});

function commandsPage({ words }: Call): Message {
  return present({
    title: words.say('help-commands'),
    colour: SOULSEED_COLOUR,
    body: '',
    fields: COMMAND_GROUPS.map((id) => fieldOf(words, id)),
    rows: [[{ ...backButton(words), label: words.say('previous') }], [sharingButton(words)]],
  });
}

function sharingPage(call: Call): Message {
  const { words } = call;
  return present({
    title: `📣 ${words.say('help-sharing')}`,
    colour: SOULSEED_COLOUR,
    body: lines(
      ...['help-seeds', 'help-cards', 'help-private', 'help-fair']
        .map((id) => fieldOf(words, id))
        .flatMap(({ name, text }) => [`**${name}**`, small(text)]),
    ),
    rows: [
      gameButtons(call, 'alone').map((button) => ({ ...button, emoji: '🔒' })),
      [
        backButton(words),
        { label: words.say('enter'), emoji: '🌱', action: control('enter') },
        { ...finishedButton(words), label: words.say('help-share-one') },
      ],
    ],
  });
}

/** `topic` is a game's id, and then an edition if it was opened from a board. */
function rulesPage(call: Call, topic: string, page: number): Message {
  const [id = '', edition] = topic.split(' ');
  const game = gameById(id);
  const pages = game.view.help(
    displayOf(call, game),
    rulesFor(game, { edition: Number(edition ?? game.editions.length) }).edition,
  );
  return present({
    ...(pages[page] ?? at(pages, 0)),
    rows: [
      ...(edition ? [] : [gameButtons(call, 'help', game)]),
      [
        ...(edition ? [] : [backButton(call.words)]),
        ...pager(
          call.words,
          { page, pages: pages.length },
          control('help', { text: topic }),
        ).flat(),
      ],
      ...(edition ? [] : [playButtons(call, game)]),
    ].filter((row) => row.length > 0),
  });
}

function helpOn(call: Call, topic: string, page = 0): Message {
  if (topic === '') return overview(call);
  if (topic === COMMANDS) return commandsPage(call);
  if (topic === FRIENDS) return sharingPage(call);
  return rulesPage(call, topic, page);
}

export const helpCommand = (): Command => ({
  name: 'help',
  description: phrase('command-help'),
  options: [gameOption(phrase('command-help.game'))],
  run: (call, { game = '' }) => privately(helpOn(call, String(game))),
});

export const HELPING = {
  help: (call, { text, count }) => update(helpOn(call, text, count)),
  // The count is an edition, which buttons from before there were several leave at 0.
  rules: (call, { text, count }) => privately(rulesPage(call, `${text} ${count || 1}`, 0)),
} satisfies Record<string, Press>;
