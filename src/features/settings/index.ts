import type { Command, Feature } from '../../discord/feature.ts';
import { languageName, languageOption, readLanguage } from '../../discord/options.ts';
import { plainMessage } from '../../discord/render.ts';
import { privately } from '../../discord/reply.ts';
import { catalogue, languageOf } from '../../i18n/bot-catalogue.ts';
import { msg } from '../../i18n/translator.ts';
import { preferencesOf, rememberPlayer, setPreferences } from '../../sessions/records/players.ts';

const BOARDS = ['tiles', 'unicode'];

const settingsCommand: Command = {
  name: 'settings',
  description: msg('command-settings'),
  group: 'yours',
  options: [
    languageOption(msg('command-settings.language')),
    {
      name: 'boards',
      description: msg('command-settings.boards'),
      kind: 'choice',
      choices: BOARDS.map((value) => ({ value, label: msg(`boards-${value}`) })),
    },
  ],
  async run({ services: { db, writer }, player, guild, interaction }, options) {
    const held = preferencesOf(db, player.id);
    const language =
      options.language === undefined ? held.language : readLanguage(options.language);
    const unicode = options.boards === undefined ? held.unicode : options.boards === 'unicode';
    if (language !== held.language || unicode !== held.unicode) {
      await writer.write(() => {
        rememberPlayer(db, player, guild);
        setPreferences(db, player.id, { language, unicode });
      });
    }
    // In the language just chosen.
    const t = catalogue.in(language ?? languageOf(interaction.locale));
    return privately(
      plainMessage(
        t('settings', {
          language: languageName(language),
          boards: msg(unicode ? 'boards-unicode' : 'boards-tiles'),
        }),
      ),
    );
  },
};

export const settings: Feature = { commands: [settingsCommand] };
