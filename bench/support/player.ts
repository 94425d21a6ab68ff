import type { Stream } from '../../src/engine/random.ts';
import { parseCustomId, type CustomId } from '../../src/discord/custom-id.ts';
import {
  componentsOf,
  type Answer,
  type Message,
  type User,
} from '../../src/playground/mock-discord/index.ts';

/** The session and revision that a board shows. Its action is `share` once the game has ended. */
export function boardOf(message: Message): CustomId {
  const found = componentsOf(message).findLast(({ customId }) => /^(quit|share):/.test(customId));
  const control = found && parseCustomId(found.customId);
  if (!control) throw new Error(`Not a board: ${message.content}`);
  return control;
}

export const isOver = (message: Message): boolean => boardOf(message).action === 'share';

/** A simulated player's press: any control that plays. Undo and Restart would keep a game going for ever. */
export function pressAtRandom(
  user: User,
  message: Message,
  rolls: Stream,
  onPress?: (pressed: CustomId) => void,
): Promise<Answer> {
  const { customId, value } = rolls.pick(
    componentsOf(message).filter(
      ({ customId, value = customId, disabled }) =>
        !disabled && /^(move|look):/.test(value) && !/:(undo|restart):/.test(value),
    ),
  );
  const pressed = onPress && parseCustomId(value ?? customId);
  if (pressed) onPress(pressed);
  return user.pressId(message, customId, value === undefined ? undefined : [value]);
}
