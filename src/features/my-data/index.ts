import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { count, eq } from 'drizzle-orm';
import { sessions } from '../../db/schema/sessions.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Buttons, Command, Context, Feature, Handler } from '../../discord/feature.ts';
import { byText, holdsTaps } from '../../discord/handlers.ts';
import {
  confirmRows,
  plainMessage,
  render,
  SOULSEED_COLOUR,
  type Message,
} from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { sum } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { msg } from '../../i18n/translator.ts';
import { dropOldMarks, erasePlayer } from './erase.ts';
import { exportPlayer } from './export.ts';

/** Discord takes files of up to 10 MiB. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

const PRIVACY_NOTICE = new URL('../../../docs/privacy.md', import.meta.url);

const button = (label: string, text: string): Button<CustomId> => ({
  label,
  action: customId('data', { text }),
});

const games = ({ services, player }: Context): number =>
  services.db.select({ games: count() }).from(sessions).where(eq(sessions.player, player.id)).get()
    ?.games ?? 0;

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
      ? { name: 'soulseed.json', attachment: Buffer.concat(pieces) }
      : {
          name: 'soulseed.json.gz',
          attachment: await buffer(Readable.from(pieces).pipe(createGzip())),
        };
  return privately({ ...plainMessage(context.t('data-exported')), files: [file] });
}

const myDataCommand: Command = {
  group: 'yours',
  name: 'mydata',
  description: msg('command-mydata'),
  options: [],
  run: (context) => privately(offer(context)),
};

const askToDelete: Handler = (context) => {
  const { t } = context;
  const rows = confirmRows(button(t('data-yes'), 'delete'), button(t('data-no'), 'keep'));
  return update(plainMessage(t('data-ask', { games: games(context) }), rows));
};

/** By the text of a `data` custom id. */
const STEPS: Buttons = {
  notice: async ({ t }) =>
    privately({
      ...plainMessage(t('data-notice.text')),
      files: [{ name: 'privacy.md', attachment: await readFile(PRIVACY_NOTICE) }],
    }),
  export: exported,
  ask: holdsTaps(askToDelete),
  keep: holdsTaps((context) => update(offer(context))),
  delete: holdsTaps(async ({ services, player, t }) => {
    await erasePlayer(services, player.id);
    return update(plainMessage(t('data-deleted')));
  }),
};

export const myData: Feature = {
  commands: [myDataCommand],
  buttons: { data: byText(STEPS) },
  jobs: { marks: dropOldMarks },
};
