import { ENGLISH, phrase, type Args } from '../core/words.ts';
import { sayIn, type Said } from '../words/index.ts';

/** Something a player asked for that cannot be done. It is told to them, and is no fault. */
export class Refusal extends Error {
  constructor(readonly reason: Said) {
    super(sayIn(ENGLISH, reason));
  }
}

export const refusal = (id: string, args?: Args): Refusal => new Refusal(phrase(id, args));
