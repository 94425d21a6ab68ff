import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { sum } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { msg } from '../../i18n/translator.ts';
import { countGames, deletePlayer, exportPlayer } from './personal-data.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import {
  today,
  unknownButton,
  type Context,
  type Command,
  type Handler,
} from '../../discord/context.ts';
import { confirmRows } from '../../discord/board/rows.ts';
import { control, type CustomId } from '../../discord/custom-id.ts';
import { plainMessage, render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';

/** Discord takes files of up to 10 MiB. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

const PRIVACY_NOTICE = new URL('../../../docs/privacy.md', import.meta.url);

const button = (label: string, text: string): Button<CustomId> => ({
  label,
  action: control('data', { text }),
});

const games = ({ services, player }: Context): number => countGames(services.db, player.id);

function offer(context: Context): Message {
  const { t } = context;
  return render({
    title: t('data-title'),
    colour: SOULSEED_COLOUR,
    body: t('data-held', { games: games(context) }),
    rows: [
      [
        button(t('data-notice'), 'notice'),
        button(t('data-export'), 'export'),
        { ...button(t('data-delete'), 'ask'), style: 'danger' },
      ],
    ],
  });
}

async function exported(context: Context): Promise<Reply> {
  context.mayTakeLong('private');
  const pieces = await exportPlayer(context.services, context.player.id);
  const file =
    sum(pieces.map(({ length }) => length)) <= MAX_PLAIN_BYTES
      ? { name: 'soulseed.json', data: Buffer.concat(pieces) }
      : {
          name: 'soulseed.json.gz',
          data: await buffer(Readable.from(pieces).pipe(createGzip())),
        };
  return privately({ ...plainMessage(context.t('data-exported')), files: [file] });
}

export const MY_DATA_COMMAND: Command = {
  name: 'mydata',
  description: msg('command-mydata'),
  options: [],
  run: (context) => privately(offer(context)),
};

export const pressData: Handler = async (context, { text }) => {
  const { t } = context;
  switch (text) {
    case 'notice':
      return privately({
        ...plainMessage(t('data-notice.text')),
        files: [{ name: 'privacy.md', data: await readFile(PRIVACY_NOTICE) }],
      });
    case 'export':
      return exported(context);
    case 'ask':
      return update(
        plainMessage(
          t('data-ask', { games: games(context) }),
          confirmRows(button(t('data-yes'), 'delete'), button(t('data-no'), 'keep')),
        ),
      );
    case 'keep':
      return update(offer(context));
    case 'delete':
      await deletePlayer(context.services, context.player.id, today(context));
      return update(plainMessage(t('data-deleted')));
    default:
      throw unknownButton();
  }
};
