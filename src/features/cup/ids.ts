import { MessageFlags } from 'discord.js';
import { countdownTo } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import type { Message } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { userError } from '../../sessions/user-error.ts';
import { findCup, phaseOf, type Cup, type Phase } from './cups.ts';
import type { CupPost } from './posts.ts';

// Every button of a cup has the action `cup`. Its text is the handler's name, the cup's id and perhaps one more word.

export const MANAGERS = ['ManageEvents', 'ManageGuild'] as const;

export const cupId = (...words: (string | number)[]): CustomId =>
  customId('cup', { text: words.join(' ') });

/** On a post, it names the post's kind, by which that is known in the channel's history. */
export const detailsId = (cup: Cup, kind: CupPost['kind']): CustomId =>
  cupId('details', cup.id, kind);

/** For a button about one cup, which works only in that cup's server. */
export const aboutCup =
  <R>(handler: (context: Context, cup: Cup, id: CustomId) => R) =>
  (context: Context, id: CustomId): R => {
    const [number = '', ...rest] = id.text.split(' ');
    if (context.guild === null) throw userError('cup-elsewhere');
    const cup = findCup(context.services.db, Number(number));
    if (cup?.guild !== context.guild) throw userError('cup-gone');
    return handler(context, cup, { ...id, text: rest.join(' ') });
  };

/** Refuses, and says how the cup stands, unless it is in one of these phases. */
export function requirePhase({ services }: Context, cup: Cup, ...phases: Phase[]): void {
  const phase = phaseOf(cup, services.now());
  if (phases.includes(phase)) return;
  if (phase === 'scoring') services.wake('cups');
  throw userError(`cup-is-${phase}`, {
    opens: countdownTo(cup.opensAt),
    closes: countdownTo(cup.closesAt),
  });
}

/** A private page is turned in place. A public message stays as it is, and the page opens under it. */
export const turnTo = ({ interaction }: Context, message: Message): Reply =>
  pressedMessage(interaction)?.flags.has(MessageFlags.Ephemeral)
    ? update(message)
    : privately(message);
