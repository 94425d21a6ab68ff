import { parseCustomId } from '../../src/discord/custom-id.ts';

const REPLACING =
  /^(quit|giveup|discard|switch|new|same|share|start|alone|daily|hint):|^data:.*:(ask|delete):|^move:.*:(undo|restart|anyway):/;

const buttonAt = ({ components }, row, column) => {
  const button = components.at(row)?.components[column];
  return button?.type === 2 && !button.disabled ? button : undefined;
};

const meaningOf = ({ custom_id }) => {
  const { verb, text } = parseCustomId(custom_id);
  return `${verb} ${text}`;
};

/**
 * The harmful buttons that a second tap could find where the first one was. A phone may keep the
 * top of a message still or its bottom, so rows are counted from both.
 */
export function underSecondTap(before, customId, after) {
  const row = before.components.findIndex(({ components }) =>
    components.some((it) => it.custom_id === customId),
  );
  const column = before.components[row].components.findIndex((it) => it.custom_id === customId);
  const pressed = meaningOf({ custom_id: customId });
  const ended = JSON.stringify(after.components).includes('"share:');
  return (
    [row, row - before.components.length]
      .flatMap((from) => buttonAt(after, from, column) ?? [])
      .filter((button) => REPLACING.test(button.custom_id) && meaningOf(button) !== pressed)
      // After the ending a hint changes no result.
      .filter((button) => !(ended && button.custom_id.startsWith('hint:')))
      .map((button) => `${pressed} → ${meaningOf(button)}`)
  );
}
