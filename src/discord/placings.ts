import { lines } from '../core/text.ts';
import type { Words } from '../core/words.ts';
import { isGivenUp } from '../sessions/records/given-up.ts';
import type { Placing, Table } from '../sessions/records/standings.ts';
import { callerName, say, type Audience, type Call } from './call.ts';
import { boldName } from './present.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function placingLine(
  call: Audience,
  { place, name, summary, assisted }: Placing,
  you: boolean,
): string {
  const { words } = call;
  const mark = isGivenUp(summary) ? '🏳️' : (MEDALS[place - 1] ?? `\`#${place}\``);
  const who = you ? words.say('you', { name: boldName(name) }) : boldName(name);
  return [
    `${mark} ${who}`,
    say(call, summary),
    ...(assisted ? [`*${words.say('assisted')}*`] : []),
  ].join(' · ');
}

/** With `personal`, the asker is pointed out, and added below when they are on another page. */
export async function placings(
  call: Call,
  { entries, own }: Table,
  personal: boolean,
): Promise<string> {
  const others = entries.map(({ player }) => player).filter((player) => player !== call.player.id);
  const names = (await call.namesOf(others)).set(call.player.id, callerName(call));
  const you = personal ? own : undefined;
  const shown = (entry: Placing): string =>
    placingLine(
      call,
      { ...entry, name: names.get(entry.player) ?? entry.name },
      entry.player === you?.player,
    );
  const below =
    you && !entries.some(({ player }) => player === you.player) ? ['…', shown(you)] : [];
  return lines(...entries.map(shown), ...below);
}

export const extent = (words: Words, { total, page, pages }: Table): string =>
  words.say(pages > 1 ? 'extent-paged' : 'extent', { players: total, page: page + 1, pages });
