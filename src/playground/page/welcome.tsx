import type { JSX } from 'preact';
import type { Command } from '../stand-in/commands.ts';
import { Emoji } from './emoji.tsx';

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
        The real bot is here, running on your own computer. Pick a command to begin, or type{' '}
        <kbd>/</kbd> below to set its options. Switch player at the top to challenge yourself.
      </p>
      {commands.length === 0 && <p class="thinking">Waiting for the bot…</p>}
      <div class="starters">
        {commands.map((command) => (
          <button onClick={() => onStart(command)}>
            <b>/{command.name}</b> <small>{command.description}</small>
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
