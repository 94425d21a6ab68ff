import type { Stream } from '../../src/core/random.ts';
import { parseCustomId, type Control } from '../../src/discord/custom-id.ts';
import {
  controlsOf,
  type Answer,
  type Message,
  type User,
} from '../../src/playground/stand-in/index.ts';

/** The session and revision that a board shows. Its verb is `share` once the game has ended. */
export function boardOf(message: Message): Control {
  const found = controlsOf(message).findLast(({ customId }) => /^(quit|share):/.test(customId));
  const control = found && parseCustomId(found.customId);
  if (!control) throw new Error(`Not a board: ${message.content}`);
  return control;
}

export const isOver = (message: Message): boolean => boardOf(message).verb === 'share';

/** A simulated player's press: any control that plays. Undo and Restart would keep a game going for ever. */
export async function pressAtRandom(user: User, message: Message, rolls: Stream): Promise<Answer> {
  const { customId, value } = rolls.pick(
    controlsOf(message).filter(
      ({ customId, value = customId, disabled }) =>
        !disabled && /^(move|look|form):/.test(value) && !/:(undo|restart):/.test(value),
    ),
  );
  const answer = await user.pressId(message, customId, value === undefined ? undefined : [value]);
  if (!answer.modal) return answer;
  return user.submit(
    answer,
    answer.modal.components.some(({ type }) => type === 18) ? /./ : undefined,
  );
}
