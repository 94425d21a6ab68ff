import type { JSX } from 'preact';
import type { Button, Row } from '../mock-discord/limits.ts';
import { Emoji } from './emoji.tsx';
import { SelectMenu } from './select.tsx';

type OnPress = (customId: string, values?: string[]) => void;

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

function PressButton({
  button,
  waiting,
  onPress,
}: {
  button: Button;
  waiting: string[];
  onPress: OnPress;
}): JSX.Element {
  const { style, emoji, label, disabled, custom_id, url } = button;
  return (
    <button
      class={`button ${STYLES[style] ?? ''}`}
      disabled={disabled}
      data-ids={JSON.stringify([custom_id ?? ''])}
      aria-busy={waiting.includes(custom_id ?? '')}
      onClick={() => {
        if (custom_id) onPress(custom_id);
        else open(url, '_blank', 'noreferrer');
      }}
    >
      {emoji && <Emoji {...emoji} />}
      {label && <span>{label}</span>}
    </button>
  );
}

/** Controls are matched by position, so keyboard focus stays put when a board is redrawn. */
export function Controls({
  rows,
  waiting,
  onPress,
}: {
  rows: Row[];
  waiting: string[];
  onPress: OnPress;
}): JSX.Element {
  return (
    <>
      {rows.map(({ components }) => (
        <div class="row">
          {components.map((it) =>
            it.type === 2 ? (
              <PressButton button={it} waiting={waiting} onPress={onPress} />
            ) : (
              <SelectMenu select={it} onChoose={(values) => onPress(it.custom_id, values)} />
            ),
          )}
        </div>
      ))}
    </>
  );
}
