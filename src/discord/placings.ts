import { columnsOf, lines } from '../engine/text.ts';
import type { Translator } from '../i18n/translator.ts';
import { isGivenUp } from '../sessions/records/given-up.ts';
import type { Placing, Table } from '../sessions/records/standings.ts';
import { callerName, say, type Audience, type Context } from './context.ts';
import { boldName, NAME_COLUMNS } from './render.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** How many are named where every game has a few lines. */
export const PODIUM = 3;

const markOf = ({ place, summary }: Placing): string =>
  isGivenUp(summary) ? '🏳️' : (MEDALS[place - 1] ?? `\`#${place}\``);

function placedName({ t }: Audience, entry: Placing, you: boolean, columns = NAME_COLUMNS): string {
  const name = boldName(entry.name, columns);
  return `${markOf(entry)} ${you ? t('you', { name }) : name}`;
}

export const placingLine = (context: Audience, entry: Placing, you: boolean): string =>
  [
    placedName(context, entry, you),
    say(context, entry.summary),
    ...(entry.assisted ? [`*${context.t('assisted')}*`] : []),
  ].join(' · ');

/** Under the names that they have now, and with `own` last if it is not among them. */
async function named(context: Context, entries: Placing[], own?: Placing): Promise<Placing[]> {
  const others = entries
    .map(({ player }) => player)
    .filter((player) => player !== context.player.id);
  const names = (await context.namesOf(others)).set(context.player.id, callerName(context));
  const below = own && others.length === entries.length ? [own] : [];
  return [...entries, ...below].map((entry) => ({
    ...entry,
    name: names.get(entry.player) ?? entry.name,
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

/** The leader's result, and on one more line the runners-up and the asker, whom the footer names. */
export async function podium(context: Context, { entries, own }: Table): Promise<string> {
  const isYou = ({ player }: Placing): boolean => player === context.player.id;
  const [leader, ...rest] = await named(context, entries.slice(0, PODIUM));
  const yours = own && !(leader && isYou(leader)) ? context.t('you', { name: markOf(own) }) : '';
  // Two names fill the line, so they make room between them.
  const columns = NAME_COLUMNS - columnsOf(yours) / 2;
  const others = rest.map((entry) => placedName(context, entry, isYou(entry), columns));
  if (yours && !rest.some(isYou)) others.push(yours);
  return lines(
    leader && placingLine(context, leader, isYou(leader)),
    others.length > 0 && others.join(' '),
  );
}

export const extent = (t: Translator, { total, page, pages }: Table): string =>
  t(pages > 1 ? 'extent-paged' : 'extent', { players: total, page: page + 1, pages });
