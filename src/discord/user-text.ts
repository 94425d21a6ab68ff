// Names and seeds are other people's text, and must stay text wherever the bot shows them.

const graphemes = new Intl.Segmenter();

/** At most `most` UTF-16 units, which is how Discord's limits are safest counted. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = graphemes.segment(text).containing(most - 1)?.index;
  return `${text.slice(0, cut).trimEnd()}…`;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Discord draws only so many emoji in one text, and a page of names could take them all. */
const MOST_EMOJI = 4;

/** For where Discord draws no markdown. It cannot be a link, break its line or turn the text after it. */
export function plainText(text: string, most = 100): string {
  const surplus = [...text.matchAll(/(?![#*\d])\p{Emoji}/gu)][MOST_EMOJI];
  const plain = shortened(
    (surplus ? `${text.slice(0, surplus.index)}…` : text)
      .replace(/[\p{Bidi_Control}\p{Cc}\p{Zl}\p{Zp}]/gu, '')
      .replace(/(\p{M}{3})\p{M}+/gu, '$1')
      // These look the same and make no link. A seed that is copied with them still folds to itself.
      .replace(/(?<=\S)\.(?=\p{L}{2})/gu, '\u2024')
      .replaceAll('://', ':\u200b//')
      .trim() || '?',
    most,
  );
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** In bold, where Discord draws markdown. It cannot act as markdown, a link or a mention. */
export const boldText = (text: string, most?: number): string =>
  `**${plainText(text, most).replace(/[!-/:-@[-`{-~]/g, '\\$&')}**`;
