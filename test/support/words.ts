import { plainViewing } from '../../src/engine/view.ts';
import { ENGLISH } from '../../src/i18n/translator.ts';

/** A game's screens and sentences as an English reader gets them. */
export function inEnglish(game) {
  const t = game.catalogue.in(ENGLISH);
  const viewing = (changes = {}) => ({ ...plainViewing(t), ...changes });
  return {
    t,
    viewing,
    say: (said) => said && t(said),
    screenOf: (state, changes) => game.view.board(state, viewing(changes)),
  };
}
