import type { Game } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { dotted, lines } from '../engine/text.ts';
import type { Translator } from '../i18n/translator.ts';
import { isGivenUp } from '../sessions/records/given-up.ts';
import { storedName } from '../sessions/records/players.ts';
import { podiumIn, type PeriodKey, type Podium } from '../sessions/records/standings.ts';
import type { Placing, Table } from '../sessions/records/tables.ts';
import { askerName, tryText } from './audience.ts';
import type { Audience, Context } from './feature.ts';
import type { Member } from './members.ts';
import { boldText } from './user-text.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** How to name each player who is shown, as plain text. */
export type NameOf = (player: string) => string;

/**
 * Reads a ranking without those who have left the server. Discord is asked only about those whom it
 * shows, so it is read again when one of them has left, for as long as there is time.
 */
export async function withoutLeavers<T>(
  audience: Audience,
  read: (without: string[]) => T,
  shownIn: (ranking: T) => string[],
): Promise<{ ranking: T; nameOf: NameOf }> {
  const { services, guild, visiting, t } = audience;
  const server = visiting ? null : guild;
  const deadline = performance.now() + services.members.patienceMs;
  const without = server === null ? [] : services.members.leftFrom(server);
  for (;;) {
    const ranking = read(without);
    const patience = Math.max(0, deadline - performance.now());
    const members =
      server === null
        ? new Map<string, Member>()
        : await services.members.of(server, shownIn(ranking), patience);
    const left = [...members].flatMap(([player, member]) =>
      member.left && !without.includes(player) ? player : [],
    );
    without.push(...left);
    if (left.length > 0) continue;
    const nameOf: NameOf = (player) =>
      members.get(player)?.name ?? storedName(services.db, player, guild) ?? t('former-player');
    return { ranking, nameOf };
  }
}

function markOf({ place, summary, scoreless }: Placing): string {
  if (isGivenUp(summary)) return '🏳️';
  return (scoreless ? undefined : MEDALS[place - 1]) ?? `\`#${place}\``;
}

function placingLine(audience: Audience, entry: Placing, name: string | false): string {
  const result = tryText(audience, entry.summary) ?? audience.t('result-unreadable');
  return `${markOf(entry)} ${dotted(name, result, entry.assisted && `*${audience.t('assisted')}*`)}`;
}

/** A page of a table. With `personal`, the asker's row is marked, and added below if it is on another page. */
export async function placings(
  context: Context,
  read: (without: string[]) => Table,
  personal: boolean,
): Promise<{ table: Table; text: string }> {
  const { t, player } = context;
  const { ranking: table, nameOf } = await withoutLeavers(context, read, ({ entries }) =>
    entries.flatMap((entry) => (entry.player === player.id ? [] : entry.player)),
  );
  const lineOf = (entry: Placing): string => {
    if (entry.player !== player.id)
      return placingLine(context, entry, boldText(nameOf(entry.player)));
    const name = boldText(askerName(context));
    return placingLine(context, entry, personal ? t('you', { name }) : name);
  };
  const { entries, own } = table;
  const below =
    personal && own && !entries.some((entry) => entry.player === player.id) ? [own] : [];
  return { table, text: lines(...[...entries, ...below].map(lineOf)) };
}

/** A server's medals in a period, such as a date. All who tie for one are named or counted. */
export async function podiumOf(
  audience: Audience,
  game: Game,
  period: PeriodKey,
): Promise<{ total: number; named: string[]; text: string; nameless: string }> {
  const { services, guild, t } = audience;
  const namedOn = ({ medals }: Podium): string[] =>
    medals.flatMap(({ named }) => named.map(({ player }) => player));
  const { ranking, nameOf } = await withoutLeavers(
    audience,
    (without) => podiumIn(services.db, game, period, { guild: guild ?? '', without }),
    namedOn,
  );
  const textWith = (names: boolean): string =>
    lines(
      ...ranking.medals.flatMap(({ named, more }) => [
        ...named.map((entry) =>
          placingLine(audience, entry, names && boldText(nameOf(entry.player))),
        ),
        more > 0 && `${markOf(at(named, 0))} ${t('tied-too', { more })}`,
      ]),
    );
  return {
    total: ranking.total,
    named: namedOn(ranking),
    text: textWith(true),
    nameless: textWith(false),
  };
}

export const extent = (t: Translator, { total, page, pages }: Table): string =>
  t(pages > 1 ? 'extent-paged' : 'extent', { players: total, page: page + 1, pages });
