import { countdownTo, gameTranslator, namesOf, textFor, titleOf } from '../../discord/audience.ts';
import { onBoard } from '../../discord/board/actions.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Audience } from '../../discord/feature.ts';
import { render, type Message } from '../../discord/render.ts';
import { boldText, plainText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { loadEnding, movesOf } from '../../sessions/load.ts';
import { isGivenUp, summaryOf } from '../../sessions/records/given-up.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import type { Session } from '../../sessions/session.ts';
import { statesAt } from '../../sessions/workers/past.ts';
import { SIDES, sidesOf, type Duel, type Side } from './duels.ts';

const button = (
  t: Translator,
  { id }: Duel,
  text: string,
  style?: Button['style'],
): Button<CustomId> => ({
  label: t(`duel-${text}`),
  style,
  action: customId('duel', { session: id, text }),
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
  if (session.endedAt === null)
    return t(open ? 'duel-playing' : 'duel-unfinished', { moves: session.revision });
  const summary = session.result?.summary;
  if (open || !summary) return t('duel-done');
  const { strip } = isGivenUp(summary)
    ? { strip: '🏳️' }
    : game.view.card(loadEnding(audience.services.db, session).state, {
        t: gameTranslator(audience, game),
        assisted: false,
      });
  return lines(textFor(audience, summaryOf(game, summary)), strip);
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
  const { state } = await statesAt(services, `duel ${String(first.duel)}`, first, step);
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

export async function duelCard(audience: Audience, duel: Duel): Promise<Message> {
  const { services, t } = audience;
  const { outcome } = duel;
  const game = gameById(duel.game);
  const games = sidesOf(services, duel);
  const current = await namesOf(
    audience,
    SIDES.flatMap((side) => duel[side] ?? []),
  );
  const plainName = (side: Side): string => {
    const player = duel[side];
    return player === null ? t('duel-seat') : current(player);
  };
  const nameOf = (side: Side): string => boldText(plainName(side));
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
    return session?.result
      ? {
          label: plainText(plainName(side), 60),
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

  return render({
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
  });
}
