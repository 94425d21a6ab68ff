import type { Game } from '../engine/game.ts';
import type { Button } from '../engine/screen.ts';
import { columnsOf } from '../engine/text.ts';
import type { Translator } from '../i18n/translator.ts';
import { GAMES } from '../games/registry.ts';
import { gameTranslator, type Context } from './context.ts';
import { globalActionId } from './board/rows.ts';
import { control, type CustomId, type Action } from './custom-id.ts';

/** As much text as a phone's row holds on three buttons with emoji. */
const COLUMNS_BESIDE_EMOJI = 21;

/** A button for each game, whose control's text is `prefix` and the game's id. */
export function gameButtons(
  context: Context,
  verb: Action,
  shown?: Game,
  prefix = '',
): Button<CustomId>[] {
  // The short name, because full titles wrap the row on a phone.
  const labelOf = (game: Game): string => gameTranslator(context, game)('game-name');
  const roomy = columnsOf(GAMES.map(labelOf).join('')) <= COLUMNS_BESIDE_EMOJI;
  return GAMES.map((game) => ({
    label: labelOf(game),
    emoji: roomy ? game.emoji : undefined,
    style: game === shown ? 'primary' : undefined,
    action: control(verb, { text: prefix + game.id }),
  }));
}

export const dailyButton = (t: Translator, { id }: Game): Button<CustomId> => ({
  label: t('play-daily'),
  action: control('daily', { text: id }),
});

export const starterButtons = (context: Context, game: Game): Button<CustomId>[] =>
  (game.starters ?? []).map(({ label, options }) => ({
    label: gameTranslator(context, game)(label),
    action: globalActionId(game.id, { kind: 'start', options }),
  }));

export const finishedButton = (t: Translator): Button<CustomId> => ({
  label: t('finished-games'),
  action: control('finished'),
});

export const playButtons = (context: Context, game: Game): Button<CustomId>[] => [
  { label: context.t('play'), style: 'success', action: control('start', { text: game.id }) },
  dailyButton(context.t, game),
  ...starterButtons(context, game),
];

/** A row that turns the pages of `to`, or no row if there is just one page. */
export function pager(
  t: Translator,
  { page, pages }: { page: number; pages: number },
  to: CustomId,
): Button<CustomId>[][] {
  if (pages <= 1) return [];
  const turn = (label: string, count: number): Button<CustomId> => ({
    label,
    disabled: count < 0 || count >= pages,
    action: { ...to, count: Math.max(0, count) },
  });
  return [[turn(t('previous'), page - 1), turn(t('next'), page + 1)]];
}
