import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { sum } from '../../core/lists.ts';
import type { Button } from '../../core/screen.ts';
import { phrase } from '../../core/words.ts';
import { countGames, deletePlayer, exportPlayer } from '../../sessions/records/personal-data.ts';
import { privately, update, type Answer } from '../answer.ts';
import { today, unknownControl, type Call, type Command, type Press } from '../call.ts';
import { confirmRows } from '../controls.ts';
import { control, type Control } from '../custom-id.ts';
import { plainMessage, present, SOULSEED_COLOUR, type Message } from '../present.ts';

/** Discord takes files of up to 10 MiB. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

const PRIVACY_NOTICE = new URL('../../../docs/privacy.md', import.meta.url);

const button = (label: string, text: string): Button<Control> => ({
  label,
  action: control('data', { text }),
});

const games = ({ store, player }: Call): number => countGames(store.db, player.id);

function offer(call: Call): Message {
  const { words } = call;
  return present({
    title: words.say('data-title'),
    colour: SOULSEED_COLOUR,
    body: words.say('data-held', { games: games(call) }),
    rows: [
      [
        button(words.say('data-notice'), 'notice'),
        button(words.say('data-export'), 'export'),
        { ...button(words.say('data-delete'), 'ask'), style: 'danger' },
      ],
    ],
  });
}

async function exported(call: Call): Promise<Answer> {
  call.mayTakeLong('private');
  const pieces = await exportPlayer(call.store, call.player.id);
  const file =
    sum(pieces.map(({ length }) => length)) <= MAX_PLAIN_BYTES
      ? { name: 'soulseed.json', data: Buffer.concat(pieces) }
      : {
          name: 'soulseed.json.gz',
          data: await buffer(Readable.from(pieces).pipe(createGzip())),
        };
  return privately({ ...plainMessage(call.words.say('data-exported')), files: [file] });
}

export const MY_DATA_COMMAND: Command = {
  name: 'mydata',
  description: phrase('command-mydata'),
  options: [],
  run: (call) => privately(offer(call)),
};

export const pressData: Press = async (call, { text }) => {
  const { words } = call;
  switch (text) {
    case 'notice':
      return privately({
        ...plainMessage(words.say('data-notice.text')),
        files: [{ name: 'privacy.md', data: await readFile(PRIVACY_NOTICE) }],
      });
    case 'export':
      return exported(call);
    case 'ask':
      return update(
        plainMessage(
          words.say('data-ask', { games: games(call) }),
          confirmRows(
            button(words.say('data-yes'), 'delete'),
            button(words.say('data-no'), 'keep'),
          ),
        ),
      );
    case 'keep':
      return update(offer(call));
    case 'delete':
      await deletePlayer(call.store, call.player.id, today(call));
      return update(plainMessage(words.say('data-deleted')));
    default:
      throw unknownControl();
  }
};
