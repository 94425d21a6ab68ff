import type { JSX } from 'preact';
import type { Command } from '../mock-discord/commands.ts';
import { Emoji } from './emoji.tsx';

/** The bot registers its games first. */
const FEATURED = 3;

interface Props {
  commands: Command[];
  onStart: (command: Command) => void;
}

export function Welcome({ commands, onStart }: Props): JSX.Element {
  return (
    <section class="welcome">
      <span class="avatar" aria-hidden>
        <Emoji name="🌱" />
      </span>
      <h2>Welcome to #playground</h2>
      <p>
        The real bot is here, running on your own computer. Pick a game to begin, or type{' '}
        <kbd>/</kbd> below to choose a seed and options. Switch player at the top to challenge
        yourself.
      </p>
      {commands.length === 0 && <p class="thinking">Waiting for the bot…</p>}
      <div class="starters">
        {commands.slice(0, FEATURED).map((command) => (
          <button onClick={() => onStart(command)}>
            <b>/{command.name}</b> <small>{command.description}</small>
          </button>
        ))}
      </div>
      <div class="chips">
        {commands.slice(FEATURED).map((command) => (
          <button title={command.description} onClick={() => onStart(command)}>
            /{command.name}
          </button>
        ))}
      </div>
      <small>
        An imitation, not affiliated with Discord. Emoji are{' '}
        <a href="https://github.com/discord/twemoji">Twemoji</a>, © Twitter and other contributors,
        under <a href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</a>.
      </small>
    </section>
  );
}
