import type { Field } from '../../engine/screen.ts';
import { lines, steady, wrapped } from '../../engine/text.ts';
import { plainViewing } from '../../engine/view.ts';
import type { LoadedGame } from '../../sessions/session.ts';
import {
  bestVoters,
  ENDING,
  leaderOf,
  membersOf,
  tallyOf,
  votesNeeded,
  type Backing,
} from './votes.ts';
import { displayOf, gameTranslator, type Context } from '../../discord/context.ts';
import { endingRows, partyRows } from '../../discord/board/rows.ts';
import { footerName } from '../../discord/board/footer.ts';
import { boldName, render, withEmbedsLine, type Message } from '../../discord/render.ts';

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
  const text = items.join(' · ') || t('party-idle', { votes: session.party ?? 1 });
  return lines(...steady(wrapped(`🗳️ ${text}`), session.party === 1 ? 1 : 2));
}

function creditsOf(context: Context, { session, game }: LoadedGame): Field[] {
  const { t, services } = context;
  const members = membersOf(services.db, session);
  if (members.length === 0) return [];
  const named = members
    .slice(0, CREDITED)
    .map(({ name, counted }) => `${boldName(name)} ×${counted}`);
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
              names: t.allOf(best.slice(0, CREDITED).map(({ name }) => boldName(name))),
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
  const { t: own, tileset } = displayOf(context, game);
  const screen = game.view.board(state, {
    ...plainViewing(own, tileset),
    focus,
    allowed: { help: false, undo: false, verdicts: true },
    shared: true,
    givenUp: session.status === 'given-up',
    settled: !live,
  });
  const tally = live ? tallyOf(services.db, session) : [];
  return withEmbedsLine(
    t,
    render({
      title: screen.title,
      colour: screen.colour,
      body: lines(screen.body, live && tallyLines(context, loaded, tally)),
      fields: [...(screen.fields ?? []), ...(live ? [] : creditsOf(context, loaded))],
      footer: t('party-footer', { name: footerName(context, session) }),
      rows: live ? partyRows(t, session, screen, leaderOf(tally)) : endingRows(t, session, screen),
    }),
  );
}
