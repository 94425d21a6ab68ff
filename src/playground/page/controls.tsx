import type { CSSProperties, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Button, Row, Select } from '../mock-discord/limits.ts';
import { Dialog } from './dialog.tsx';
import { Emoji, Emojified } from './emoji.tsx';

type OnPress = (customId: string, values?: string[]) => void;

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];
const STEPS: Record<string, 'nextElementSibling' | 'previousElementSibling' | undefined> = {
  ArrowDown: 'nextElementSibling',
  ArrowUp: 'previousElementSibling',
};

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

const EMBED_WIDTH = 528;

/** Opens clear of the board where the window is wide enough, and toward the roomier end. */
function placeBeside(element: HTMLElement): CSSProperties {
  const { x, top, bottom, width } = element.getBoundingClientRect();
  const left = x + EMBED_WIDTH + width < innerWidth ? x + EMBED_WIDTH : x;
  const side = top > innerHeight - bottom ? { bottom: innerHeight - top + 4 } : { top: bottom + 4 };
  const lengths = Object.entries({ left, width, ...side });
  return Object.fromEntries(lengths.map(([name, px]) => [`--${name}`, `${px}px`]));
}

function stepThrough(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  (document.activeElement?.[step] as HTMLElement | null)?.focus();
}

function SelectMenu({ select, onPress }: { select: Select; onPress: OnPress }): JSX.Element {
  const [place, setPlace] = useState<CSSProperties>();
  const placeholder = select.placeholder ?? 'Make a selection';
  return (
    <>
      <button
        class="select"
        aria-haspopup="listbox"
        disabled={select.disabled}
        data-ids={JSON.stringify(select.options.map(({ value }) => value))}
        onClick={({ currentTarget }) => setPlace(placeBeside(currentTarget))}
      >
        <span>
          <Emojified text={select.options.find((it) => it.default)?.label ?? placeholder} />
        </span>
      </button>
      {place && (
        <Dialog kind="menu" label={placeholder} style={place} onClose={() => setPlace(undefined)}>
          <div role="listbox" aria-label={placeholder} onKeyDown={stepThrough}>
            {select.options.map(({ emoji, label, description, value }) => (
              <button
                role="option"
                onClick={() => {
                  setPlace(undefined);
                  onPress(select.custom_id, [value]);
                }}
              >
                {emoji && <Emoji {...emoji} />}
                <span>
                  <b>{label}</b> {description && <small>{description}</small>}
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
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
              <SelectMenu select={it} onPress={onPress} />
            ),
          )}
        </div>
      ))}
    </>
  );
}
