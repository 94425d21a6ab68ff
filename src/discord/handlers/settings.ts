import { phrase } from '../../core/words.ts';
import { preferencesOf, rememberPlayer, setPreferences } from '../../sessions/records/players.ts';
import { catalogue, languageOf } from '../../words/index.ts';
import { privately } from '../answer.ts';
import type { Command } from '../call.ts';
import { languageName, languageOption, readLanguage } from '../options.ts';
import { plainMessage } from '../present.ts';

const BOARDS = ['tiles', 'unicode'];

export const settingsCommand = (): Command => ({
  name: 'settings',
  description: phrase('command-settings'),
  options: [
    languageOption(phrase('command-settings.language')),
    {
      name: 'boards',
      description: phrase('command-settings.boards'),
      kind: 'choice',
      choices: BOARDS.map((value) => ({ value, label: phrase(`boards-${value}`) })),
    },
  ],
  async run({ store: { db, writer }, player, guild, locale }, options) {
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
    const words = catalogue.in(language ?? languageOf(locale));
    return privately(
      plainMessage(
        words.say('settings', {
          language: languageName(language),
          boards: phrase(unicode ? 'boards-unicode' : 'boards-tiles'),
        }),
      ),
    );
  },
});
