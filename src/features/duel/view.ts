import type { Game } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { inRows, lines } from '../../engine/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { stateAfter } from '../../sessions/workers/past.ts';
import {
  loadGame,
  movesOf,
  stateAtEnding,
  type LoadedGame,
  type Session,
} from '../../sessions/session.ts';
import { isGivenUp, summaryOf } from '../../sessions/records/given-up.ts';
import { storedName } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { SIDES, sidesOf, type Duel, type Side } from './duels.ts';
import {
  countdownTo,
  say,
  titleOf,
  gameTranslator,
  type Audience,
  type Context,
} from '../../discord/context.ts';
import { onBoard } from '../../discord/board/rows.ts';
import { control, type CustomId } from '../../discord/custom-id.ts';
import { boldName, isolated, render, withEmbedsLine, type Message } from '../../discord/render.ts';
const button = (
  t: Translator,
  { id }: Duel,
  text: string,
  style?: Button['style'],
): Button<CustomId> => ({
  label: t(`duel-${text}`),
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
  const { t } = audience;
  if (!session) return t('duel-waiting');
  if (!session.summary)
    return t(open ? 'duel-playing' : 'duel-unfinished', { moves: session.revision });
  if (open) return t('duel-done');
  const { strip } = isGivenUp(session.summary)
    ? { strip: '🏳️' }
    : game.view.card(stateAtEnding(loadGame(session)), {
        t: gameTranslator(audience, game),
        assisted: false,
      });
  return lines(say(audience, summaryOf(game, session.summary)), inRows(strip, 6));
}

async function partingOf(
  audience: Audience,
  game: Game,
  first: Session,
  second: Session,
  nameOf: (side: Side) => string,
): Promise<string> {
  const { services, t } = audience;
  const [one, other] = [movesOf(services.db, first), movesOf(services.db, second)];
  const step = one.findIndex((move, i) => move !== other[i]);
  if (step < 0 || step >= other.length)
    return t('duel-alike', { moves: Math.min(one.length, other.length) });
  const state = await stateAfter(
    services,
    `duel ${String(first.duel)}`,
    game,
    first,
    one.slice(0, step),
  );
  const named = (moves: string[]): string =>
    game.view.moveName(state, at(moves, step), gameTranslator(audience, game));
  return t('duel-parted', {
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
  namesOf: Context['namesOf'],
): Promise<Message> {
  const { services, t } = audience;
  const { outcome } = duel;
  const game = gameById(duel.game);
  const games = sidesOf(services.db, duel);
  const current = await namesOf(SIDES.flatMap((side) => duel[side] ?? []));
  const plainName = (side: Side): string => {
    const player = duel[side];
    return player === null
      ? t('duel-seat')
      : (current.get(player) ?? storedName(services.db, player, duel.guild));
  };
  const nameOf = (side: Side): string => boldName(plainName(side));
  const both = games.challenger && games.opponent && ([games.challenger, games.opponent] as const);

  const body =
    outcome === null
      ? t(duel.opponent === null ? 'duel-open' : 'duel-named', {
          challenger: nameOf('challenger'),
          opponent: nameOf('opponent'),
          time: countdownTo(duel.expiresAt),
        })
      : lines(
          outcome === 'challenger' || outcome === 'opponent'
            ? t('duel-won', { name: nameOf(outcome) })
            : t(`duel-${outcome}`, {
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
          button(t, duel, 'play', 'success'),
          button(t, duel, 'refresh'),
          ...(both ? [] : [button(t, duel, 'decline')]),
        ]
      : both
        ? [...replays, { ...button(t, duel, 'rematch', 'primary'), disabled: duel.rematched }]
        : [];

  return withEmbedsLine(
    t,
    render({
      title: t('duel-title', { game: titleOf(audience, game) }),
      colour: game.colour,
      body,
      // A field's name draws markdown, so the player's name is escaped in its text.
      fields:
        outcome === null || both
          ? SIDES.map((side) => ({
              name: t(`duel-side-${side}`),
              text: lines(nameOf(side), standingOf(audience, game, games[side], outcome === null)),
              inline: true,
            }))
          : [],
      footer: outcome === null ? t('duel-terms') : undefined,
      rows: buttons.length > 0 ? [buttons] : [],
    }),
  );
}

/** In place of an ending, whose review would be a coach. */
export function waitingRoom(audience: Audience, { session, game }: LoadedGame): Message {
  const { t } = audience;
  return render({
    title: t('duel-title', { game: titleOf(audience, game) }),
    colour: game.colour,
    body: t('duel-wait'),
    rows: [[{ label: t('duel-refresh'), action: onBoard(session, 'look') }]],
  });
}
