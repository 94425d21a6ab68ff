import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from '../protocol.ts';
import { Emoji } from './emoji.tsx';

function ThemeSwitch(): JSX.Element {
  const [theme, setTheme] = useState(
    localStorage.getItem('theme') ??
      (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'),
  );
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
  const other = theme === 'dark' ? 'light' : 'dark';
  return (
    <button
      class="theme"
      aria-label={`Switch to the ${other} theme`}
      onClick={() => {
        localStorage.setItem('theme', other);
        setTheme(other);
      }}
    >
      <Emoji name={other === 'dark' ? '🌙' : '☀️'} />
    </button>
  );
}

interface Props {
  players: Player[];
  player: Player | undefined;
  onSwitch: (playerId: string) => void;
}

export function TopBar({ players, player, onSwitch }: Props): JSX.Element {
  return (
    <header class="top-bar">
      <h1>playground</h1>
      <div class="players" role="group" aria-label="Play as">
        {players.map(({ id, name }) => (
          <button aria-pressed={id === player?.id} onClick={() => onSwitch(id)}>
            {name}
          </button>
        ))}
      </div>
      <ThemeSwitch />
    </header>
  );
}
