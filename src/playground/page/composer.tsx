import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../protocol.ts';
import type { Command } from '../mock-discord/commands.ts';
import { asking, suggest, type Asking, type Suggestion } from './command-line.ts';
import { Emojified } from './emoji.tsx';

interface Props {
  commands: Command[];
  line: string;
  error: string;
  playerName: string;
  input: RefObject<HTMLInputElement>;
  onLine: (line: string) => void;
  onAsk: (asking: Asking) => Promise<Outcome>;
  onSend: () => void;
}

const NONE = -1;

export function Composer({
  commands,
  line,
  error,
  playerName,
  input,
  onLine,
  onAsk,
  onSend,
}: Props): JSX.Element {
  const [active, setActive] = useState(NONE);
  const [hidden, setHidden] = useState(false);
  const [fromBot, setFromBot] = useState<Suggestion[]>([]);
  const offered = fromBot.length > 0 ? fromBot : suggest(line, commands);
  const suggestions = hidden || error ? [] : offered;

  useEffect(() => {
    setFromBot([]);
    const asked = asking(line, commands);
    if (!asked) return undefined;
    let current = true;
    void onAsk(asked).then(({ choices = [] }) => {
      if (!current) return;
      setFromBot(
        choices.map(({ name, value }) => ({
          label: name,
          detail: '',
          line: `${asked.before}${value} `,
        })),
      );
    });
    return () => {
      current = false;
    };
  }, [line]);

  useLayoutEffect(() => {
    setActive(NONE);
    setHidden(false);
  }, [line]);
  useLayoutEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const { length } = suggestions;
    if (length === 0 || isComposing) return;
    const completion = suggestions[Math.max(active, 0)]?.line ?? line;
    // Enter finishes a half-typed name, or opens a required option; otherwise it sends.
    const halfTyped = /^\s*\S*$/.test(line) && completion.trim() !== line.trim().toLowerCase();
    const completes = key === 'Tab' ? !shiftKey : key === 'Enter' && (active !== NONE || halfTyped);
    if (key === 'ArrowDown') setActive((active + 1) % length);
    else if (key === 'ArrowUp') setActive(active <= 0 ? length - 1 : active - 1);
    else if (key === 'Escape') setHidden(true);
    else if (completes && completion !== line) onLine(completion);
    else return;
    event.preventDefault();
  }

  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (line.trim()) onSend();
      }}
    >
      <ul
        id="suggestions"
        role="listbox"
        aria-label="Suggestions"
        hidden={suggestions.length === 0}
      >
        {suggestions.map((suggestion, i) => (
          <li
            id={`suggestion-${i}`}
            role="option"
            aria-selected={i === active}
            onClick={() => onLine(suggestion.line)}
          >
            <b>
              <Emojified text={suggestion.label} />
            </b>
            <small>{suggestion.detail}</small>
          </li>
        ))}
      </ul>
      {error && (
        <p class="failure" role="alert">
          {error}
        </p>
      )}
      <div class="box">
        <button
          type="button"
          aria-label="Show commands"
          onClick={() => onLine(line === '/' ? '' : '/')}
        >
          /
        </button>
        <input
          ref={input}
          role="combobox"
          aria-label="Command"
          aria-controls="suggestions"
          aria-expanded={suggestions.length > 0}
          aria-activedescendant={active === NONE ? undefined : `suggestion-${active}`}
          placeholder={`Type / to play as ${playerName}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={8000}
          value={line}
          onInput={({ currentTarget }) => onLine(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button class="send" aria-label="Send" disabled={!line.trim()}>
          ➤
        </button>
      </div>
    </form>
  );
}
