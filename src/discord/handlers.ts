import { InteractionContextType, type PermissionsString } from 'discord.js';
import { msg } from '../i18n/translator.ts';
import type { Mode } from '../sessions/modes.ts';
import { refuseBarred } from '../sessions/records/bars.ts';
import { findMode } from '../sessions/session.ts';
import { userError, UserError } from '../sessions/user-error.ts';
import type { CustomId } from './custom-id.ts';
import type { Audience, Buttons, Context, Handler, ModeScreens } from './feature.ts';
import { permissionName } from './permissions.ts';
import type { Reply } from './reply.ts';

/**
 * For a button that shows or answers a confirmation, or puts another game in its message. The second
 * tap of a double tap would land on something that the player has not read, so it only redraws.
 */
export const holdsTaps =
  (handler: Handler): Handler =>
  async (context, id) => ({ ...(await handler(context, id)), holdsTaps: true });

/** A modal must be an interaction's first reply, so the router sends nothing ahead of this handler. */
export const opensModal = (handler: Handler): Handler =>
  Object.assign((context: Context, id: CustomId) => handler(context, id), {
    opensModal: true as const,
  });

/** The checks, the change and the drawing are one transaction: any fault undoes them all. */
export const inTransaction =
  (handler: (context: Context, id: CustomId) => Reply): Handler =>
  (context, id) =>
    context.services.writer.write(() => handler(context, id));

/** A button that is damaged or from another release. The router redraws its game, or points to `/resume`. */
export class UnknownButton extends UserError {
  constructor() {
    super(msg('unknown-button'));
  }
}

export const screensOf = ({ services }: Audience, { name }: Mode): ModeScreens | undefined =>
  services.features.find(({ modes }) => modes?.[name])?.modes?.[name];

export function handlerOf(context: Context, { action, session }: CustomId): Handler | undefined {
  const { db, features } = context.services;
  const mode = session === 0 ? undefined : findMode(db, session);
  return [mode && screensOf(context, mode), ...features].find(
    (owner) => owner?.buttons && Object.hasOwn(owner.buttons, action),
  )?.buttons?.[action];
}

/** Answers as that button would, which is how one feature leads into another. */
export function press(context: Context, id: CustomId): Reply | Promise<Reply> {
  const handler = handlerOf(context, id);
  if (!handler) throw new UnknownButton();
  return handler(context, id);
}

/** For a manager's command and each of its buttons. Gives the server's id. */
export function requirePermission(context: Context, anyOf: readonly PermissionsString[]): string {
  const { guild, t } = context;
  if (guild === null || context.visiting) throw userError('needs-server');
  if (context.may(...anyOf)) return guild;
  throw userError('needs-permission', {
    permissions: t.oneOf(anyOf.map((each) => permissionName(t, each))),
  });
}

/** For a game that is a public message, which others press. */
export function requireCompany({
  services,
  interaction,
  forcedPrivate,
  guild,
  player,
}: Context): void {
  if (interaction.context === InteractionContextType.BotDM) throw userError('needs-company');
  if (forcedPrivate) throw userError('needs-public-replies');
  refuseBarred(services.db, guild, player.id);
}

/** Several handlers under one action, told apart by the first word of the custom id's text. */
export const byText =
  (handlers: Buttons): Handler =>
  (context, id) => {
    const [word = '', ...rest] = id.text.split(' ');
    const handler = Object.hasOwn(handlers, word) ? handlers[word] : undefined;
    if (!handler) throw new UnknownButton();
    return handler(context, { ...id, text: rest.join(' ') });
  };
