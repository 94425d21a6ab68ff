import { at } from '../../engine/lists.ts';
import type { Button, Field } from '../../engine/screen.ts';
import { lines, small } from '../../engine/text.ts';
import { msg, type Translator } from '../../i18n/translator.ts';
import { GAMES } from '../../games/registry.ts';
import { gameById, rulesFor } from '../../sessions/seeds/setups.ts';
import { privately, update } from '../../discord/reply.ts';
import {
  displayOf,
  gameTranslator,
  type Context,
  type Command,
  type Handler,
} from '../../discord/context.ts';
import { control, type CustomId } from '../../discord/custom-id.ts';
import {
  finishedButton,
  gameButtons,
  pager,
  playButtons,
  starterButtons,
} from '../../discord/navigation.ts';
import { gameOption } from '../../discord/options.ts';
import { render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';

const FRIENDS = 'friends';
const COMMANDS = 'commands';

/** The overview has room for their commands' names, and the next page says what each does. */
const COMMAND_GROUPS = ['help-friends', 'help-yours'];

function overview(context: Context): Message {
  const { t } = context;
  return render({
    title: '🌱 Soulseed',
    colour: SOULSEED_COLOUR,
    body: lines(
      small(t('help-intro')),
      ...GAMES.flatMap((game) => [
        `${game.emoji} ${[game.id, ...(game.extras.tools ?? []).map(({ name }) => name)].map((name) => `\`/${name}\``).join(' ')}`,
        small(gameTranslator(context, game)('game-pitch')),
      ]),
      ...COMMAND_GROUPS.map((id) => fieldOf(t, id)).flatMap(({ name, text }) => [
        `**${name}**`,
        small(Array.from(text.matchAll(/`\/\w+`/g), String).join(' ')),
      ]),
    ),
    footer: t('help-footer'),
    rows: [
      gameButtons(context, 'help'),
      [
        sharingButton(t),
        ...GAMES.flatMap((game) => starterButtons(context, game)),
        { label: t('next'), action: control('help', { text: COMMANDS }) },
      ],
    ],
  });
}

const fieldOf = (t: Translator, id: string): Field => ({
  name: t(id),
  text: t(`${id}.text`),
});

const sharingButton = (t: Translator): Button<CustomId> => ({
  label: t('help-sharing'),
  emoji: '📣',
  action: control('help', { text: FRIENDS }),
});

const backButton = (t: Translator): Button<CustomId> => ({
  label: t('help-commands'),
  action: control('help'),
});

function commandsPage({ t }: Context): Message {
  return render({
    title: t('help-commands'),
    colour: SOULSEED_COLOUR,
    body: '',
    fields: COMMAND_GROUPS.map((id) => fieldOf(t, id)),
    rows: [[{ ...backButton(t), label: t('previous') }], [sharingButton(t)]],
  });
}

function sharingPage(context: Context): Message {
  const { t } = context;
  return render({
    title: `📣 ${t('help-sharing')}`,
    colour: SOULSEED_COLOUR,
    body: lines(
      ...['help-seeds', 'help-cards', 'help-private', 'help-fair']
        .map((id) => fieldOf(t, id))
        .flatMap(({ name, text }) => [`**${name}**`, small(text)]),
    ),
    rows: [
      gameButtons(context, 'alone').map((button) => ({ ...button, emoji: '🔒' })),
      [
        backButton(t),
        { label: t('enter'), emoji: '🌱', action: control('enter') },
        { ...finishedButton(t), label: t('help-share-one') },
      ],
    ],
  });
}

/** `topic` is a game's id, and then an edition if it was opened from a board. */
function rulesPage(context: Context, topic: string, page: number): Message {
  const [id = '', edition] = topic.split(' ');
  const game = gameById(id);
  const pages = game.view.help(
    displayOf(context, game),
    rulesFor(game, { edition: Number(edition ?? game.editions.length) }).edition,
  );
  return render({
    ...(pages[page] ?? at(pages, 0)),
    rows: [
      ...(edition ? [] : [gameButtons(context, 'help', game)]),
      [
        ...(edition ? [] : [backButton(context.t)]),
        ...pager(context.t, { page, pages: pages.length }, control('help', { text: topic })).flat(),
      ],
      ...(edition ? [] : [playButtons(context, game)]),
    ].filter((row) => row.length > 0),
  });
}

function helpOn(context: Context, topic: string, page = 0): Message {
  if (topic === '') return overview(context);
  if (topic === COMMANDS) return commandsPage(context);
  if (topic === FRIENDS) return sharingPage(context);
  return rulesPage(context, topic, page);
}

export const helpCommand = (): Command => ({
  name: 'help',
  description: msg('command-help'),
  options: [gameOption(msg('command-help.game'))],
  run: (context, { game = '' }) => privately(helpOn(context, String(game))),
});

export const HELPING = {
  help: (context, { text, count }) => update(helpOn(context, text, count)),
  // The count is an edition, which buttons from before there were several leave at 0.
  rules: (context, { text, count }) => privately(rulesPage(context, `${text} ${count || 1}`, 0)),
} satisfies Record<string, Handler>;
