import type { Game } from '../core/game.ts';
import { at } from '../core/lists.ts';
import type { Button } from '../core/screen.ts';
import { inRows, lines } from '../core/text.ts';
import type { Words } from '../core/words.ts';
import { stateAfter } from '../sessions/playing/past.ts';
import {
  loadGame,
  movesOf,
  stateAtEnding,
  type LoadedGame,
  type Session,
} from '../sessions/playing/session.ts';
import { isGivenUp, summaryOf } from '../sessions/records/given-up.ts';
import { storedName } from '../sessions/records/players.ts';
import { gameById } from '../sessions/seeds/setups.ts';
import { SIDES, sidesOf, type Duel, type Side } from '../sessions/together/duels.ts';
import { countdownTo, say, titleOf, wordsOf, type Audience, type Call } from './call.ts';
import { onBoard } from './controls.ts';
import { control, type Control } from './custom-id.ts';
import { boldName, isolated, present, withEmbedsLine, type Message } from './present.ts';
const button = (
  words: Words,
  { id }: Duel,
  text: string,
  style?: Button['style'],
): Button<Control> => ({
  label: words.say(`duel-${text}`),
  style,
  action: control('duel', { session: id, text }),
});

/** While the duel is open, nothing that would help the other player. */
function standingOf(
  audience: Audience,
  game: Game,
  session: Session | undefined,
  open: boolean,
): string {
  const { words } = audience;
  if (!session) return words.say('duel-waiting');
  if (!session.summary)
    return words.say(open ? 'duel-playing' : 'duel-unfinished', { moves: session.revision });
  if (open) return words.say('duel-done');
  const { strip } = isGivenUp(session.summary)
    ? { strip: '🏳️' }
    : game.view.card(stateAtEnding(loadGame(session)), wordsOf(audience, game), false);
  return lines(say(audience, summaryOf(game, session.summary)), inRows(strip, 6));
}

async function partingOf(
  audience: Audience,
  game: Game,
  first: Session,
  second: Session,
  nameOf: (side: Side) => string,
): Promise<string> {
  const { store, words } = audience;
  const [one, other] = [movesOf(store.db, first), movesOf(store.db, second)];
  const step = one.findIndex((move, i) => move !== other[i]);
  if (step < 0 || step >= other.length)
    return words.say('duel-alike', { moves: Math.min(one.length, other.length) });
  const state = await stateAfter(
    store,
    `duel ${String(first.duel)}`,
    game,
    first,
    one.slice(0, step),
  );
  const named = (moves: string[]): string =>
    game.view.moveName(state, at(moves, step), wordsOf(audience, game));
  return words.say('duel-parted', {
    step: step + 1,
    first: nameOf('challenger'),
    one: named(one),
    second: nameOf('opponent'),
    other: named(other),
  });
}

export async function duelCard(
  audience: Audience,
  duel: Duel,
  namesOf: Call['namesOf'],
): Promise<Message> {
  const { store, words } = audience;
  const { outcome } = duel;
  const game = gameById(duel.game);
  const games = sidesOf(store.db, duel);
  const current = await namesOf(SIDES.flatMap((side) => duel[side] ?? []));
  const plainName = (side: Side): string => {
    const player = duel[side];
    return player === null
      ? words.say('duel-seat')
      : (current.get(player) ?? storedName(store.db, player, duel.guild));
  };
  const nameOf = (side: Side): string => boldName(plainName(side));
  const both = games.challenger && games.opponent && ([games.challenger, games.opponent] as const);

  const body =
    outcome === null
      ? words.say(duel.opponent === null ? 'duel-open' : 'duel-named', {
          challenger: nameOf('challenger'),
          opponent: nameOf('opponent'),
          time: countdownTo(duel.expiresAt),
        })
      : lines(
          outcome === 'challenger' || outcome === 'opponent'
            ? words.say('duel-won', { name: nameOf(outcome) })
            : words.say(`duel-${outcome}`, {
                name: nameOf(outcome === 'declined' ? 'opponent' : 'challenger'),
              }),
          both && (await partingOf(audience, game, ...both, nameOf)),
        );
  const replays = SIDES.flatMap((side) => {
    const session = games[side];
    return session?.summary
      ? {
          label: isolated(plainName(side), 12),
          emoji: '▶️',
          action: onBoard(session, 'replay'),
        }
      : [];
  });
  const buttons =
    outcome === null
      ? [
          button(words, duel, 'play', 'success'),
          button(words, duel, 'refresh'),
          ...(both ? [] : [button(words, duel, 'decline')]),
        ]
      : both
        ? [...replays, { ...button(words, duel, 'rematch', 'primary'), disabled: duel.rematched }]
        : [];

  return withEmbedsLine(
    words,
    present({
      title: words.say('duel-title', { game: titleOf(audience, game) }),
      colour: game.colour,
      body,
      // A field's name draws markdown, so the player's name is escaped in its text.
      fields:
        outcome === null || both
          ? SIDES.map((side) => ({
              name: words.say(`duel-side-${side}`),
              text: lines(nameOf(side), standingOf(audience, game, games[side], outcome === null)),
              inline: true,
            }))
          : [],
      footer: outcome === null ? words.say('duel-terms') : undefined,
      rows: buttons.length > 0 ? [buttons] : [],
    }),
  );
}

/** In place of an ending, whose review would be a coach. */
export function waitingRoom(audience: Audience, { session, game }: LoadedGame): Message {
  const { words } = audience;
  return present({
    title: words.say('duel-title', { game: titleOf(audience, game) }),
    colour: game.colour,
    body: words.say('duel-wait'),
    rows: [[{ label: words.say('duel-refresh'), action: onBoard(session, 'look') }]],
  });
}
