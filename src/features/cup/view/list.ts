import { time, TimestampStyles } from 'discord.js';
import { countdownTo } from '../../../discord/audience.ts';
import { customId } from '../../../discord/custom-id.ts';
import type { Context } from '../../../discord/feature.ts';
import { pager } from '../../../discord/navigation.ts';
import { render, type Message } from '../../../discord/render.ts';
import { boldText, plainText } from '../../../discord/user-text.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import { dayOf } from '../../../sessions/records/days.ts';
import { paged, TABLE_PAGE } from '../../../sessions/records/tables.ts';
import { userError } from '../../../sessions/user-error.ts';
import { countCups, listCups, phaseOf } from '../cups.ts';
import { cupId, MANAGERS } from '../ids.ts';
import { CUP_COLOUR } from './card.ts';

/** A server's current and past cups. */
export function listPage(context: Context, asked = 0): Message {
  const { services, guild, t } = context;
  if (guild === null || context.visiting) throw userError('needs-server');
  const list = paged(countCups(services.db, guild), asked, (offset) =>
    listCups(services, guild, TABLE_PAGE, offset),
  );
  const manages = context.may(...MANAGERS);
  const shown = list.entries.map((cup) => {
    const phase = phaseOf(cup, services.now());
    const times = {
      opens: countdownTo(cup.opensAt),
      closes: countdownTo(cup.closesAt),
      date: time(new Date(cup.closesAt), TimestampStyles.LongDate),
    };
    return {
      text: lines(boldText(cup.name), t(`cup-listed-${phase}`, times)),
      item: {
        label: plainText(cup.name),
        // Cups often share a name, and a menu cannot show Discord's timestamps.
        description: t('cup-dated', {
          day: dayOf(Math.min(cup.opensAt, cup.closesAt), context.zone),
        }),
        action: cupId('details', cup.id),
      },
    };
  });
  return render({
    title: `🏆 ${t('cup-list')}`,
    colour: CUP_COLOUR,
    body: paragraphs(
      ...(shown.length > 0 ? shown.map(({ text }) => text) : [t('cup-none')]),
      manages ? '' : small(t('cup-who-starts')),
    ),
    rows: [
      shown.length > 0 ? { placeholder: t('cup-pick'), items: shown.map(({ item }) => item) } : [],
      pager(t, list, cupId('list')),
      manages ? [{ label: t('cup-start'), style: 'success', action: customId('cupform') }] : [],
    ],
  });
}
