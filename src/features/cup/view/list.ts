import { time, TimestampStyles } from 'discord.js';

/** A server's current and past cups. */
export function listPage(context: Context, asked = 0): Message {
  const { services, guild, t } = context;
  if (guild === null || context.visiting) throw userError('needs-server');
  const list = paged(countCups(services.db, guild), asked, (offset) => listCups(services, guild, TABLE_PAGE, offset));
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
        description: t('cup-dated', { day: dayOf(Math.min(cup.opensAt, cup.closesAt), context.zone) }),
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
