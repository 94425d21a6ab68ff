const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** `style` is the letter in Discord's `<t:…:R>`. */
export function formatTimestamp(ms: number, style = 'f'): string {
  if (style !== 'R') return new Date(ms).toLocaleString('en-GB', STYLES[style]);
  const seconds = (ms - Date.now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, it]) => Math.abs(seconds) >= it) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en-GB').format(Math.round(seconds / size), unit);
}
