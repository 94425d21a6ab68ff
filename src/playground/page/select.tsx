import type { CSSProperties, JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Directory } from '../protocol.ts';
import type { Select } from '../mock-discord/limits.ts';
import { PICKERS, presetOf } from '../mock-discord/selects.ts';
import { Dialog } from './dialog.tsx';
import { Emoji, Emojified } from './emoji.tsx';
import { Reader } from './markdown.tsx';

export const PLACEHOLDER = 'Make a selection';
const EMBED_WIDTH = 528;
const STEPS: Record<string, 'nextElementSibling' | 'previousElementSibling' | undefined> = {
  ArrowDown: 'nextElementSibling',
  ArrowUp: 'previousElementSibling',
};

export function optionsOf(
  select: Select,
  directory: Directory,
): Extract<Select, { type: 3 }>['options'] {
  if (select.type === 3) return select.options;
  const kind = PICKERS[select.type];
  const sigil = kind === 'channel' ? '#' : '@';
  return directory[kind].map(({ id, name }) => ({ label: sigil + name, value: id }));
}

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

interface Props {
  select: Select;
  onChoose: (values: string[]) => void;
}

export function SelectMenu({ select, onChoose }: Props): JSX.Element {
  const options = optionsOf(select, useContext(Reader).directory);
  const [place, setPlace] = useState<CSSProperties>();
  // As on Discord, a pick stays on show until the message is updated.
  const [chosen, setChosen] = useState(presetOf(select));
  useLayoutEffect(() => setChosen(presetOf(select)), [select]);
  const { min_values = 1, max_values = 1 } = select;
  const placeholder = select.placeholder ?? PLACEHOLDER;
  const shown = options.filter(({ value }) => chosen.includes(value));

  function tap(value: string): void {
    const others = chosen.filter((it) => it !== value);
    const drops = others.length < chosen.length && others.length >= min_values;
    const values = drops ? others : [...others, value].slice(-max_values);
    setChosen(values);
    if (max_values > 1) return;
    setPlace(undefined);
    onChoose(values);
  }

  /** A select of several values is sent when it closes. */
  function close(): void {
    setPlace(undefined);
    if (max_values > 1 && chosen.length >= min_values) onChoose(chosen);
  }

  return (
    <>
      <button
        class="select"
        aria-haspopup="listbox"
        disabled={select.disabled}
        data-ids={JSON.stringify(options.map(({ value }) => value))}
        onClick={({ currentTarget }) => setPlace(placeBeside(currentTarget))}
      >
        <span>
          <Emojified text={shown.map(({ label }) => label).join(', ') || placeholder} />
        </span>
      </button>
      {place && (
        <Dialog kind="menu" label={placeholder} style={place} onClose={close}>
          <div role="listbox" aria-label={placeholder} onKeyDown={stepThrough}>
            {options.map(({ emoji, label, description, value }) => (
              <button
                role="option"
                aria-selected={chosen.includes(value)}
                onClick={() => tap(value)}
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
