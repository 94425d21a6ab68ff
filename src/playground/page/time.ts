const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const DAY_MS = 86_400_000;
const SECONDS_IN = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** `style` is the letter in Discord's `<t:…:R>`. */
export function formatTimestamp(
  ms: number,
  style = 'f',
  { locale, today } = { locale: 'en-GB', today: '' },
): string {
  if (style !== 'R') return new Date(ms).toLocaleString(locale, STYLES[style]);
  // The playground's day may have been put forward.
  const now = today === '' ? Date.now() : Date.parse(today) + (Date.now() % DAY_MS);
  const seconds = (ms - now) / 1000;
  const [unit, size] = SECONDS_IN.find(([, it]) => Math.abs(seconds) >= it) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
