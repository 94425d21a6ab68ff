import type { JSX } from 'preact';

const EMOJI = new RegExp('(\\p{RGI_Emoji}|\\p{Regional_Indicator})', 'v');

export function Emoji({ name, id }: { name: string; id?: string | null }): JSX.Element {
  if (id) return <img class="emoji" src={`/emoji/${id}.png`} alt={`:${name}:`} draggable={false} />;
  // Twemoji's file names keep U+FE0F only in joined sequences.
  const drawn = name.includes('\u200D') ? name : name.replaceAll('\uFE0F', '');
  const file = Array.from(drawn, (point) => point.codePointAt(0)?.toString(16)).join('-');
  return <img class="emoji" src={`/emoji/${file}.svg`} alt={name} draggable={false} />;
}

/** Plain text, with its emoji drawn as Discord draws them. */
export function Emojified({ text }: { text: string }): JSX.Element {
  return <>{text.split(EMOJI).map((part, i) => (i % 2 ? <Emoji name={part} /> : part))}</>;
}
