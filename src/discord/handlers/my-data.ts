import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Button } from '../../core/screen.ts';
import { counted } from '../../core/english.ts';
import { countGames, deletePlayer, exportPlayer } from '../../sessions/records/personal-data.ts';
import { privately, update, type Answer } from '../answer.ts';
import { today, unknownControl, type Call, type Command, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { plainMessage, present, SOULSEED_COLOUR, type Message } from '../present.ts';

/** Discord takes files of up to 10 MiB. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

const button = (label: string, text: string, style?: 'danger'): Button<Control> => ({
  label,
  style,
  action: control('data', { text }),
});

const games = ({ store, player }: Call): string => counted(countGames(store.db, player.id), 'game');

const offer = (call: Call): Message =>
  present({
    title: '📁 Your data',
    colour: SOULSEED_COLOUR,
    body:
      `This bot holds **${games(call)}** of yours.\n\n` +
      'Once you play, it stores your Discord id and display name, each game with its seed, moves, ' +
      'times and server, your stats and standings, and your drill notes. It reads no messages.',
    rows: [[button('Export', 'export'), button('Delete…', 'ask', 'danger')]],
  });

async function exported(call: Call): Promise<Answer> {
  call.mayTakeLong('private');
  const json = Buffer.from(JSON.stringify(exportPlayer(call.store.db, call.player.id), null, 2));
  const file =
    json.length <= MAX_PLAIN_BYTES
      ? { name: 'soulseed.json', attachment: json }
      : { name: 'soulseed.json.gz', attachment: await promisify(gzip)(json) };
  return privately({ ...plainMessage('Here is all that is stored about you.'), files: [file] });
}

export const MY_DATA_COMMAND: Command = {
  name: 'mydata',
  description: 'Export or delete all that this bot stores about you',
  options: [],
  run: (call) => privately(offer(call)),
};

export const pressData: Press = async (call, { text }) => {
  switch (text) {
    case 'export':
      return exported(call);
    case 'ask':
      return update(
        plainMessage(
          `Delete your **${games(call)}**, with your stats, standings and drill notes, in every ` +
            'server? This cannot be undone.\n' +
            "Messages already posted stay in their channels. A hashed mark keeps today's dailies " +
            'from being tried twice.',
          [[button('Yes, delete everything', 'delete', 'danger'), button('Keep my data', 'keep')]],
        ),
      );
    case 'keep':
      return update(offer(call));
    case 'delete':
      await deletePlayer(call.store, call.player.id, today(call));
      return update(plainMessage('Your data is deleted. You are welcome back any time.'));
    default:
      throw unknownControl();
  }
};
