import { translate, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import { ENGLISH, msg, type Args } from '../i18n/translator.ts';

/** Something a player asked for that cannot be done. It is told to them, and is no fault. */
export class UserError extends Error {
  constructor(readonly reason: CatalogueMessage) {
    super(translate(ENGLISH, reason));
  }
}

export const userError = (id: string, args?: Args): UserError => new UserError(msg(id, args));
