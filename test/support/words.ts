import { plainViewing } from '../../src/core/view.ts';
import { ENGLISH } from '../../src/core/words.ts';

/** A game's screens and sentences as an English reader gets them. */
export function inEnglish(game) {
  const words = game.words.in(ENGLISH);
  const viewing = (changes = {}) => ({ ...plainViewing(words), ...changes });
  return {
    words,
    viewing,
    say: (said) => said && words.say(said),
    screenOf: (state, changes) => game.view.board(state, viewing(changes)),
  };
}
