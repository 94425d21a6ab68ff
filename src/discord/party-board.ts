import type { Field } from '../core/screen.ts';
import { lines, steady, wrapped } from '../core/text.ts';
import { plainViewing } from '../core/view.ts';
import type { LoadedGame } from '../sessions/playing/session.ts';
import {
  bestVoters,
  ENDING,
  leaderOf,
  membersOf,
  tallyOf,
  votesNeeded,
  type Backing,
} from '../sessions/together/parties.ts';
import { displayOf, wordsOf, type Call } from './call.ts';
import { endingRows, partyRows } from './controls.ts';
import { footerName } from './footer.ts';
import { boldName, present, withEmbedsLine, type Message } from './present.ts';

/** Of the members at the ending. More would not fit a field. */
const CREDITED = 10;

function tallyLines(call: Call, { session, game, state }: LoadedGame, tally: Backing[]): string {
  const { words } = call;
  const items = tally.map(({ move, votes }) => {
    const name =
      move === ENDING
        ? words.say('party-ending')
        : game.view.moveName(state, move, wordsOf(call, game));
    return `${name} ${votes}/${votesNeeded(session, move)}`;
  });
  const text = items.join(' · ') || words.say('party-idle', { votes: session.party ?? 1 });
  return lines(...steady(wrapped(`🗳️ ${text}`), session.party === 1 ? 1 : 2));
}

function creditsOf(call: Call, { session, game }: LoadedGame): Field[] {
  const { words, store } = call;
  const members = membersOf(store.db, session);
  if (members.length === 0) return [];
  const named = members
    .slice(0, CREDITED)
    .map(({ name, counted }) => `${boldName(name)} ×${counted}`);
  const more =
    members.length > CREDITED ? [words.say('party-more', { more: members.length - CREDITED })] : [];
  const best = game.extras.costOf ? bestVoters(members) : [];
  const [first] = best;
  return [
    { name: words.say('party-credits'), text: [...named, ...more].join(' · ') },
    ...(first
      ? [
          {
            name: words.say('party-best'),
            text: words.say('party-best.text', {
              names: words.allOf(best.slice(0, CREDITED).map(({ name }) => boldName(name))),
              loss: words.number(first.cost / first.counted, 2),
            }),
          },
        ]
      : []),
  ];
}

/** One board for the whole channel, so in the server's language. */
export function partyBoard(asking: Call, loaded: LoadedGame, focus = ''): Message {
  const call = asking.forAll();
  const { words, store } = call;
  const { session, game, state } = loaded;
  const live = session.status === 'live';
  const { words: own, tileset } = displayOf(call, game);
  const screen = game.view.board(state, {
    ...plainViewing(own, tileset),
    focus,
    mode: 'party',
    givenUp: session.status === 'given-up',
    settled: !live,
  });
  const tally = live ? tallyOf(store.db, session) : [];
  return withEmbedsLine(
    words,
    present({
      title: screen.title,
      colour: screen.colour,
      body: lines(screen.body, live && tallyLines(call, loaded, tally)),
      fields: [...(screen.fields ?? []), ...(live ? [] : creditsOf(call, loaded))],
      footer: words.say('party-footer', { name: footerName(call, session) }),
      rows: live
        ? partyRows(words, session, screen, leaderOf(tally))
        : endingRows(words, session, screen),
    }),
  );
}
