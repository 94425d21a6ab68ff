import type { Game } from '../core/game.ts';
import type { Button } from '../core/screen.ts';
import { capitalised } from '../core/english.ts';
import { GAMES } from '../games/registry.ts';
import { control, type Control, type Verb } from './custom-id.ts';

/** A button for each game, whose control's text is `prefix` and the game's id. */
export const gameButtons = (verb: Verb, shown?: Game, prefix = ''): Button<Control>[] =>
  GAMES.map((game) => ({
    // The command's name, because full titles wrap the row on a phone.
    label: capitalised(game.id),
    emoji: game.emoji,
    style: game === shown ? 'primary' : undefined,
    action: control(verb, { text: prefix + game.id }),
  }));

export const dailyButton = ({ id }: Game): Button<Control> => ({
  label: "Play today's daily",
  action: control('daily', { text: id }),
});

export const playButtons = (game: Game): Button<Control>[] => [
  { label: 'Play', style: 'success', action: control('start', { text: game.id }) },
  dailyButton(game),
];

/** A row that turns the pages of `to`, or no row if there is just one page. */
export function pager(
  { page, pages }: { page: number; pages: number },
  to: Control,
): Button<Control>[][] {
  if (pages <= 1) return [];
  const turn = (label: string, count: number): Button<Control> => ({
    label,
    disabled: count < 0 || count >= pages,
    action: { ...to, count: Math.max(0, count) },
  });
  return [[turn('Previous', page - 1), turn('Next', page + 1)]];
}
