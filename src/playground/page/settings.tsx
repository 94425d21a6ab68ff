import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Settings {
  /** As Discord names the language of a client. */
  locale: string;
  delayMs: number;
}

const LOCALES = { 'en-GB': 'English', ko: '한국어', ja: '日本語' };
const PHONE_DELAY_MS = 400;

export function useSettings(): [Settings, (changes: Partial<Settings>) => void] {
  const [settings, setSettings] = useState<Settings>({
    locale: sessionStorage.getItem('locale') ?? 'en-GB',
    delayMs: Number(sessionStorage.getItem('delayMs')),
  });
  function change(changes: Partial<Settings>): void {
    for (const [name, value] of Object.entries(changes))
      sessionStorage.setItem(name, String(value));
    setSettings({ ...settings, ...changes });
  }
  return [settings, change];
}

interface Props {
  settings: Settings;
  today: string;
  onChange: (changes: Partial<Settings>) => void;
  onNextDay: () => void;
}

export function SettingsBar({ settings, today, onChange, onNextDay }: Props): JSX.Element {
  return (
    <nav class="settings" aria-label="Settings">
      <div class="players" role="group" aria-label="Language">
        {Object.entries(LOCALES).map(([locale, name]) => (
          <button
            lang={locale}
            aria-pressed={locale === settings.locale}
            onClick={() => onChange({ locale })}
          >
            {name}
          </button>
        ))}
      </div>
      <label title={`Each press takes ${PHONE_DELAY_MS} ms, as on a phone`}>
        <input
          type="checkbox"
          checked={settings.delayMs > 0}
          onChange={({ currentTarget }) =>
            onChange({ delayMs: currentTarget.checked ? PHONE_DELAY_MS : 0 })
          }
        />{' '}
        Delay
      </label>
      <button class="link" title={`It is ${today}, UTC`} onClick={onNextDay}>
        Next day
      </button>
    </nav>
  );
}
