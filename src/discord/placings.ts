import { counted } from '../core/english.ts';
import type { Placing, Table } from '../sessions/records/standings.ts';
import { asText } from './present.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

const line = ({ place, name, summary, assisted }: Placing, you: boolean): string =>
  `${MEDALS[place - 1] ?? `\`#${place}\``} **${asText(name)}**${you ? ' (you)' : ''} · ${summary}` +
  (assisted ? ' · *assisted*' : '');

/** With `personal`, the asker is pointed out, and added below when they are on another page. */
export function placings({ entries, own }: Table, personal: boolean): string {
  const you = personal ? own : undefined;
  const lines = entries.map((entry) => line(entry, entry.player === you?.player));
  if (you && !entries.some(({ player }) => player === you.player)) lines.push('…', line(you, true));
  return lines.join('\n');
}

export const extent = ({ total, page, pages }: Table): string =>
  counted(total, 'player') + (pages > 1 ? ` · page ${page + 1} of ${pages}` : '');
