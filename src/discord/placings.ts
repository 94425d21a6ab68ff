import { columnsOf, lines } from '../core/text.ts';
import type { Words } from '../core/words.ts';
import { isGivenUp } from '../sessions/records/given-up.ts';
import type { Placing, Table } from '../sessions/records/standings.ts';
import { callerName, say, type Audience, type Call } from './call.ts';
import { boldName, NAME_COLUMNS } from './present.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** How many are named where every game has a few lines. */
export const PODIUM = 3;

const markOf = ({ place, summary }: Placing): string =>
  isGivenUp(summary) ? '🏳️' : (MEDALS[place - 1] ?? `\`#${place}\``);

function placedName(
  { words }: Audience,
  entry: Placing,
  you: boolean,
  columns = NAME_COLUMNS,
): string {
  const name = boldName(entry.name, columns);
  return `${markOf(entry)} ${you ? words.say('you', { name }) : name}`;
}

export const placingLine = (call: Audience, entry: Placing, you: boolean): string =>
  [
    placedName(call, entry, you),
    say(call, entry.summary),
    ...(entry.assisted ? [`*${call.words.say('assisted')}*`] : []),
  ].join(' · ');

/** Under the names that they have now, and with `own` last if it is not among them. */
async function named(call: Call, entries: Placing[], own?: Placing): Promise<Placing[]> {
  const others = entries.map(({ player }) => player).filter((player) => player !== call.player.id);
  const names = (await call.namesOf(others)).set(call.player.id, callerName(call));
  const below = own && others.length === entries.length ? [own] : [];
  return [...entries, ...below].map((entry) => ({
    ...entry,
    name: names.get(entry.player) ?? entry.name,
  }));
}

/** With `personal`, the asker is pointed out, and added below when they are on another page. */
export async function placings(
  call: Call,
  { entries, own }: Table,
  personal: boolean,
): Promise<string> {
  const you = personal ? own : undefined;
  return lines(
    ...(await named(call, entries, you)).flatMap((entry, i) => [
      i === entries.length && '…',
      placingLine(call, entry, entry.player === you?.player),
    ]),
  );
}

/** The leader's result, and on one more line the runners-up and the asker, whom the footer names. */
export async function podium(call: Call, { entries, own }: Table): Promise<string> {
  const isYou = ({ player }: Placing): boolean => player === call.player.id;
  const [leader, ...rest] = await named(call, entries.slice(0, PODIUM));
  const yours =
    own && !(leader && isYou(leader)) ? call.words.say('you', { name: markOf(own) }) : '';
  // Two names fill the line, so they make room between them.
  const columns = NAME_COLUMNS - columnsOf(yours) / 2;
  const others = rest.map((entry) => placedName(call, entry, isYou(entry), columns));
  if (yours && !rest.some(isYou)) others.push(yours);
  return lines(
    leader && placingLine(call, leader, isYou(leader)),
    others.length > 0 && others.join(' '),
  );
}

export const extent = (words: Words, { total, page, pages }: Table): string =>
  words.say(pages > 1 ? 'extent-paged' : 'extent', { players: total, page: page + 1, pages });
