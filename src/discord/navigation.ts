import type { Game } from '../engine/game.ts';
import { evenChunks } from '../engine/lists.ts';
import type { Button } from '../engine/screen.ts';
import { GAMES } from '../games/registry.ts';
import type { Translator } from '../i18n/translator.ts';
import { gameTranslator } from './audience.ts';
import { globalActionId } from './board/actions.ts';
import { customId, type CustomId } from './custom-id.ts';
import type { Audience } from './feature.ts';

/** A button for each game, whose custom id's text is `prefix` and the game's id. Five fit a row. */
export const gameRows = (
  context: Audience,
  action: string,
  shown?: Game,
  prefix = '',
): Button<CustomId>[][] =>
  evenChunks(
    GAMES.map((game) => ({
      label: gameTranslator(context, game)('game-name'),
      emoji: game.emoji,
      style: game === shown ? 'primary' : undefined,
      action: customId(action, { text: prefix + game.id }),
    })),
    5,
  );

export const dailyButton = (t: Translator, { id }: Game): Button<CustomId> => ({
  label: t('play-daily'),
  action: customId('daily', { text: id }),
});

export const finishedButton = (t: Translator): Button<CustomId> => ({
  label: t('finished-games'),
  action: customId('finished'),
});

export const playButtons = (context: Audience, game: Game): Button<CustomId>[] => [
  { label: context.t('play-here'), style: 'success', action: customId('start', { text: game.id }) },
  dailyButton(context.t, game),
  ...(game.starters ?? []).map(({ label, options }) => ({
    label: gameTranslator(context, game)(label),
    action: globalActionId(game.id, { kind: 'start', options }),
  })),
];

/** Buttons that turn the pages of `to`, or none if there is just one page. */
export function pager(
  t: Translator,
  { page, pages }: { page: number; pages: number },
  to: CustomId,
): Button<CustomId>[] {
  if (pages <= 1) return [];
  const turn = (label: string, count: number): Button<CustomId> => ({
    label,
    disabled: count < 0 || count >= pages,
    action: { ...to, count: Math.max(0, count) },
  });
  return [turn(t('previous'), page - 1), turn(t('next'), page + 1)];
}
