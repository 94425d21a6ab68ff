import { gameTranslator, playerName } from '../../discord/audience.ts';
import { onBoard } from '../../discord/board/actions.ts';
import { viewingOf } from '../../discord/board/board.ts';
import { endingRows, playingRows } from '../../discord/board/buttons.ts';
import type { Context } from '../../discord/feature.ts';
import { render, type Message } from '../../discord/render.ts';
import { boldText, plainText } from '../../discord/user-text.ts';
import type { Field } from '../../engine/screen.ts';
import { paragraphs } from '../../engine/text.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import {
  bestVoters,
  ENDING,
  leaderOf,
  tallyOf,
  votersOf,
  votesNeeded,
  type Backing,
} from './votes.ts';

/** Of the members at the ending. More would not fit a field. */
const CREDITED = 10;

function tallyLines(
  context: Context,
  { session, game, state }: LoadedGame,
  tally: Backing[],
): string {
  const { t } = context;
  const items = tally.map(({ move, votes }) => {
    const name =
      move === ENDING
        ? t('party-ending')
        : game.view.moveName(state, move, gameTranslator(context, game));
    return `${name} ${votes}/${votesNeeded(session, move)}`;
  });
  const text = items.join(' · ') || t('party-idle', { votes: session.votesNeeded ?? 1 });
  return `🗳️ ${text}`;
}

function creditsOf(context: Context, { session, game }: LoadedGame): Field[] {
  const { t, services } = context;
  const members = votersOf(services.db, session);
  if (members.length === 0) return [];
  const named = members
    .slice(0, CREDITED)
    .map(({ name, counted }) => `${boldText(name)} ×${counted}`);
  const more =
    members.length > CREDITED ? [t('party-more', { more: members.length - CREDITED })] : [];
  const best = game.extras.costOf ? bestVoters(members) : [];
  const [first] = best;
  return [
    { name: t('party-credits'), text: [...named, ...more].join(' · ') },
    ...(first
      ? [
          {
            name: t('party-best'),
            text: t('party-best.text', {
              names: t.allOf(best.slice(0, CREDITED).map(({ name }) => boldText(name))),
              loss: t.number(first.cost / first.counted, 2),
            }),
          },
        ]
      : []),
  ];
}

/** One board for the whole channel, so in the server's language. */
export function partyBoard(asking: Context, loaded: LoadedGame, focus = ''): Message {
  const context = asking.forAll();
  const { t, services } = context;
  const { session, game, state } = loaded;
  const live = session.status === 'live';
  const screen = game.view.board(state, viewingOf(context, loaded, focus));
  const tally = live ? tallyOf(services.db, session) : [];
  return render({
    title: screen.title,
    colour: screen.colour,
    body: paragraphs(live ? tallyLines(context, loaded, tally) : '', screen.body),
    fields: [...(screen.fields ?? []), ...(live ? [] : creditsOf(context, loaded))],
    author: t('party-footer', { name: plainText(playerName(context, session)) }),
    rows: live
      ? playingRows(t, session, screen, [
          {
            label: '+1',
            disabled: leaderOf(tally) === undefined,
            action: onBoard(session, 'move', leaderOf(tally)),
          },
          { label: t('party-manage'), action: onBoard(session, 'quit') },
        ])
      : endingRows(context, session, screen),
  });
}
