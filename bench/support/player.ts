import type { Stream } from '../../src/core/random.ts';
import { parseCustomId, type Control } from '../../src/discord/custom-id.ts';
import { controlsOf, type Answer, type Message, type User } from '../../src/playground/stand-in/index.ts';

/** The session and revision that a board shows. */
export function boardOf(message: Message): Control {
  for (const { customId } of controlsOf(message)) {
    const control = parseCustomId(customId);
    if (control?.verb === 'quit' || control?.verb === 'share') return control;
  }
  throw new Error(`Not a board: ${message.content}`);
}

export const isOver = (message: Message): boolean =>
  message.components.at(-1)?.components.some((button) => 'label' in button && button.label === 'Share') ?? false;

/** A simulated player's turn: one of the board's own controls at random, with its modal if it has one. */
export async function pressAtRandom(user: User, message: Message, rolls: Stream): Promise<Answer> {
  const { customId, value } = rolls.pick(
    controlsOf(message).filter(
      ({ customId, value, disabled }) => !disabled && /^(move|look|form):/.test(value ?? customId),
    ),
  );
  const answer = await user.pressId(message, customId, value === undefined ? undefined : [value]);
  return answer.modal ? user.submit(answer, firstChoice(answer)) : answer;
}

function firstChoice({ modal }: Answer): string | undefined {
  return /"options":\[\{[^}]*?"label":"([^"]*)"/.exec(JSON.stringify(modal))?.[1];
}
