import { evenChunks } from '../../core/lists.ts';
import { resultOf } from '../../sessions/playing/play.ts';
import { Refusal } from '../../sessions/refusal.ts';
import { getSession, loadGame, type LoadedGame } from '../../sessions/playing/session.ts';
import { describeOptions } from '../../sessions/seeds/setups.ts';
import { seedResults, type Table } from '../../sessions/records/standings.ts';
import { update } from '../answer.ts';
import { onBoard, takeButton } from '../board.ts';
import { today, type Call, type Press } from '../call.ts';
import { control } from '../custom-id.ts';
import { pager } from '../navigation.ts';
import { extent, placings } from '../placings.ts';
import { asText, present, type Message } from '../present.ts';
import { owned } from './playing.ts';

const graphemes = new Intl.Segmenter();

/** In even rows that fit a phone. */
function inRows(strip: string): string {
  if (strip.includes('\n')) return strip;
  const marks = Array.from(graphemes.segment(strip), ({ segment }) => segment);
  const rows = evenChunks(marks, 9);
  return rows.map((row) => row.join('')).join('\n');
}

function card(call: Call, loaded: LoadedGame, results?: Table): Message {
  const { session, game } = loaded;
  const result = resultOf(loaded);
  const options =
    session.day === null ? describeOptions(game, session.options) : `daily ${session.day}`;
  const marks = [session.assisted && 'assisted', !session.firstAttempt && 'not a first attempt'];
  const lines = [
    // Undo can reopen a game after its card was posted.
    [`**${asText(session.name)}**`, result?.summary ?? 'back at it', ...marks.filter(Boolean)].join(
      ' · ',
    ),
    result && inRows(result.strip),
    `\`${session.code}\``,
    results && `\n**First attempts here** · ${extent(results)}`,
    results && (placings(results, false) || 'Nobody yet. Play this seed to be the first.'),
  ];
  const showResults = control('results', { session: session.id });
  return present({
    title: [`${game.emoji} ${game.title}`, options].filter(Boolean).join(' · '),
    colour: game.rules.colour,
    body: lines.filter(Boolean).join('\n'),
    footer: `Can you do better? ${session.day === today(call) ? 'Everyone has one try today, also with /daily.' : 'The code works with /play wherever Soulseed is.'}`,
    rows: [
      [
        takeButton(session),
        { label: results ? 'Refresh' : 'Results', action: showResults },
        { label: 'Replay', action: onBoard(session, 'replay') },
      ],
      ...(results ? pager(results, showResults) : []),
    ],
  });
}

export const SHARING = {
  share: owned((call, loaded) => {
    if (loaded.session.status === 'live') throw new Refusal('Finish the game, then share it.');
    return { to: 'public', message: card(call, loaded) } as const;
  }),
  results(call, { session, count }) {
    const {
      store: { db },
      player,
      guild,
    } = call;
    const loaded = loadGame(getSession(db, session));
    const asking = { player: player.id, guild, page: count };
    return update(card(call, loaded, seedResults(db, loaded.session, asking)));
  },
} satisfies Record<string, Press>;
