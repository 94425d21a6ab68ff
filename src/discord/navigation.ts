import type { Game } from '../core/game.ts';
import type { Button } from '../core/screen.ts';
import { columnsOf } from '../core/text.ts';
import type { Words } from '../core/words.ts';
import { GAMES } from '../games/registry.ts';
import { wordsOf, type Call } from './call.ts';
import { errandControl } from './controls.ts';
import { control, type Control, type Verb } from './custom-id.ts';

/** As much text as a phone's row holds on three buttons with emoji. */
const COLUMNS_BESIDE_EMOJI = 21;

/** A button for each game, whose control's text is `prefix` and the game's id. */
export function gameButtons(call: Call, verb: Verb, shown?: Game, prefix = ''): Button<Control>[] {
  // The short name, because full titles wrap the row on a phone.
  const labelOf = (game: Game): string => wordsOf(call, game).say('game-name');
  const roomy = columnsOf(GAMES.map(labelOf).join('')) <= COLUMNS_BESIDE_EMOJI;
  return GAMES.map((game) => ({
    label: labelOf(game),
    emoji: roomy ? game.emoji : undefined,
    style: game === shown ? 'primary' : undefined,
    action: control(verb, { text: prefix + game.id }),
  }));
}

export const dailyButton = (words: Words, { id }: Game): Button<Control> => ({
  label: words.say('play-daily'),
  action: control('daily', { text: id }),
});

export const starterButtons = (call: Call, game: Game): Button<Control>[] =>
  (game.starters ?? []).map(({ label, options }) => ({
    label: wordsOf(call, game).say(label),
    action: errandControl(game.id, { kind: 'start', options }),
  }));

export const finishedButton = (words: Words): Button<Control> => ({
  label: words.say('finished-games'),
  action: control('finished'),
});

export const playButtons = (call: Call, game: Game): Button<Control>[] => [
  { label: call.words.say('play'), style: 'success', action: control('start', { text: game.id }) },
  dailyButton(call.words, game),
  ...starterButtons(call, game),
];

/** A row that turns the pages of `to`, or no row if there is just one page. */
export function pager(
  words: Words,
  { page, pages }: { page: number; pages: number },
  to: Control,
): Button<Control>[][] {
  if (pages <= 1) return [];
  const turn = (label: string, count: number): Button<Control> => ({
    label,
    disabled: count < 0 || count >= pages,
    action: { ...to, count: Math.max(0, count) },
  });
  return [[turn(words.say('previous'), page - 1), turn(words.say('next'), page + 1)]];
}
