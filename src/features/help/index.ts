import { displayOf, gameTranslator, textFor, titleOf } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Command, Context, Feature } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { finishedButton, gameRows, pager, playButtons } from '../../discord/navigation.ts';
import { gameOption } from '../../discord/options.ts';
import { render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';
import { privately, update } from '../../discord/reply.ts';
import { rulesOf } from '../../engine/game.ts';
import { at, evenChunks } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { lines, paragraphs, small } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import { msg, type Translator } from '../../i18n/translator.ts';
import { gameById } from '../../sessions/seeds/setups.ts';

const SHARING = 'friends';
const COMMANDS = 'commands';

const helpButton = (label: string, text = ''): Button<CustomId> => ({
  label,
  action: customId('help', { text }),
});

/** In the content, which is all that someone with embeds off can see. */
const withEmbedsLine = (t: Translator, message: Message): Message => ({
  ...message,
  content: small(t('help-embeds')),
});

function overview(context: Context): Message {
  const { t } = context;
  return render({
    title: '🌱 Soulseed',
    colour: SOULSEED_COLOUR,
    body: paragraphs(
      t('help-intro'),
      ...GAMES.map((game) =>
        lines(
          `${game.emoji} **${titleOf(context, game)}** · \`/${game.id}\``,
          gameTranslator(context, game)('game-pitch'),
        ),
      ),
      t('help-pick'),
    ),
    footer: t('help-footer'),
    rows: [
      ...gameRows(context, 'help'),
      [helpButton(t('help-commands'), COMMANDS), helpButton(t('help-sharing'), SHARING)],
    ],
  });
}

const GROUPS: Command['group'][] = ['games', 'friends', 'yours', 'managers'];

/** From the features' own commands, so that none can be left out. */
function commandsPage(context: Context): Message {
  const { t, services } = context;
  const commands = services.features.flatMap((feature) => feature.commands ?? []);
  const listed = (group: Command['group']): string[] =>
    commands
      .filter((command) => command.group === group)
      .map(({ name, description }) => `\`/${name}\` ${textFor(context, description)}`);
  return render({
    title: t('help-commands'),
    colour: SOULSEED_COLOUR,
    body: paragraphs(
      ...GROUPS.map((group) => lines(`**${t(`help-group-${group}`)}**`, ...listed(group))),
    ),
    rows: [[helpButton(t('help-back'))]],
  });
}

function sharingPage(context: Context): Message {
  const { t } = context;
  const privateGames = GAMES.map((game) => ({
    label: t('help-play-private', { game: gameTranslator(context, game)('game-name') }),
    action: customId('alone', { text: game.id }),
  }));
  return render({
    title: t('help-sharing'),
    colour: SOULSEED_COLOUR,
    body: '',
    fields: ['help-seeds', 'help-cards', 'help-private', 'help-fair'].map((id) => ({
      name: t(id),
      text: t(`${id}.text`),
    })),
    rows: [
      ...evenChunks(privateGames, 5),
      [
        { label: t('enter'), emoji: '🌱', action: customId('enter') },
        finishedButton(t),
        helpButton(t('help-back')),
      ],
    ],
  });
}

/** `topic` is a game's id, and then an edition if it was opened from a board. */
function rulesPage(context: Context, topic: string, asked: number): Message {
  const { t } = context;
  const [id = '', edition] = topic.split(' ');
  const game = gameById(id);
  const rules = rulesOf(game, Number(edition ?? game.editions.length));
  if (!rules) throw new UnknownButton();
  const pages = game.view.help(displayOf(context, game), rules.edition);
  const page = asked < pages.length ? asked : 0;
  const turns = pager(t, { page, pages: pages.length }, customId('help', { text: topic }));
  return render({
    ...at(pages, page),
    footer: t('help-page', { page: page + 1, pages: pages.length }),
    rows: edition ? [turns] : [[...turns, helpButton(t('help-back'))], playButtons(context, game)],
  });
}

function helpOn(context: Context, topic: string, page = 0): Message {
  if (topic === COMMANDS) return commandsPage(context);
  if (topic === SHARING) return sharingPage(context);
  return withEmbedsLine(
    context.t,
    topic === '' ? overview(context) : rulesPage(context, topic, page),
  );
}

const helpCommand: Command = {
  name: 'help',
  description: msg('command-help'),
  group: 'yours',
  options: [gameOption(msg('command-help.game'))],
  run: (context, { game = '' }) => privately(helpOn(context, String(game))),
};

export const help: Feature = {
  commands: [helpCommand],
  buttons: {
    help: (context, { text, count }) => update(helpOn(context, text, count)),
    rules: (context, { text, count: edition }) => privately(helpOn(context, `${text} ${edition}`)),
  },
};
