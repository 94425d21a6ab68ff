import { lines } from '../engine/text.ts';
import type { Translator } from '../i18n/translator.ts';
import { isGivenUp } from '../sessions/records/given-up.ts';
import type { Placing, Table } from '../sessions/records/standings.ts';
import { askerName, namesOf, textFor } from './audience.ts';
import type { Audience, Context } from './feature.ts';
import { boldText } from './user-text.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** How many are named where every game has a few lines. */
export const PODIUM = 3;

const markOf = ({ place, summary }: Placing): string =>
  isGivenUp(summary) ? '🏳️' : (MEDALS[place - 1] ?? `\`#${place}\``);

function placedName({ t }: Audience, entry: Placing, you: boolean): string {
  const name = boldText(entry.name);
  return `${markOf(entry)} ${you ? t('you', { name }) : name}`;
}

export const placingLine = (context: Audience, entry: Placing, you: boolean): string =>
  [
    placedName(context, entry, you),
    textFor(context, entry.summary),
    ...(entry.assisted ? [`*${context.t('assisted')}*`] : []),
  ].join(' · ');

/** Under the names that they have now, and with `own` last if it is not among them. */
async function named(context: Context, entries: Placing[], own?: Placing): Promise<Placing[]> {
  const others = entries
    .map(({ player }) => player)
    .filter((player) => player !== context.player.id);
  const nameOf = await namesOf(context, others);
  const below = own && others.length === entries.length ? [own] : [];
  return [...entries, ...below].map((entry) => ({
    ...entry,
    name: entry.player === context.player.id ? askerName(context) : nameOf(entry.player),
  }));
}

/** With `personal`, the asker is pointed out, and added below when they are on another page. */
export async function placings(
  context: Context,
  { entries, own }: Table,
  personal: boolean,
): Promise<string> {
  const you = personal ? own : undefined;
  return lines(
    ...(await named(context, entries, you)).flatMap((entry, i) => [
      i === entries.length && '…',
      placingLine(context, entry, entry.player === you?.player),
    ]),
  );
}

export const podium = (context: Context, table: Table): Promise<string> =>
  placings(context, { ...table, entries: table.entries.slice(0, PODIUM) }, true);

export const extent = (t: Translator, { total, page, pages }: Table): string =>
  t(pages > 1 ? 'extent-paged' : 'extent', { players: total, page: page + 1, pages });
