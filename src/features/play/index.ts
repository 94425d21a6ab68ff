import type { Feature } from '../../discord/feature.ts';
import { GAMES } from '../../games/registry.ts';
import { gameCommand, playCommand } from './commands.ts';
import { askToGiveUp, confirmGivingUp, discard, keepPlaying } from './giving-up.ts';
import { move } from './move.ts';
import { ephemeralPage, form, hint, look } from './pages.ts';
import { anotherSeed, enterSeed, sameSeed, startNew, switchGame } from './starting.ts';

/** Starting a casual game, and pressing any game's board. */
export const play: Feature = {
  commands: [...GAMES.map(gameCommand), playCommand],
  buttons: {
    move,
    look,
    form,
    hint,
    aside: ephemeralPage('private'),
    turn: ephemeralPage('update'),
    quit: askToGiveUp,
    keep: keepPlaying,
    giveup: confirmGivingUp,
    discard,
    same: sameSeed,
    new: anotherSeed,
    switch: switchGame,
    start: startNew(),
    alone: startNew(true),
    enter: enterSeed,
  },
};
