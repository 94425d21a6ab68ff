import type { BotServices, Strikable } from '../../discord/feature.ts';
import { plainText } from '../../discord/user-text.ts';
import { dayOf } from '../../sessions/records/days.ts';
import { findCup } from './cups.ts';
import { changeEntry, entriesOf, findEntry } from './entries.ts';
import { noteChange } from './posts.ts';
import { rescoreCup } from './scores.ts';

/** Leaves room for the date, which tells apart the cups that share a name. */
const NAME_LENGTH = 50;

/** A key is the cup's id. A strike takes the member's whole entry out of that cup, before or after its close. */
export const strikableCups: Strikable = {
  kind: 'cup',

  resultsOf: ({ db }, guild, player) =>
    entriesOf(db, player)
      .filter(({ cup }) => cup.guild === guild && cup.ending !== 'cancelled')
      .map(({ cup, entry }) => ({ key: String(cup.id), at: cup.opensAt, struck: entry.struck })),

  name({ services, t, zone }, key) {
    const cup = findCup(services.db, Number(key));
    if (!cup) return t('cup-unnamed');
    return t('cup-named', {
      name: plainText(cup.name, NAME_LENGTH),
      day: dayOf(cup.opensAt, zone),
    });
  },

  setStruck({ db }, { guild, player, key }, struck) {
    const cup = findCup(db, Number(key));
    if (cup?.guild !== guild) return false;
    const entry = findEntry(db, cup.id, player);
    if (!entry || entry.struck === struck) return false;
    changeEntry(db, entry.id, { struck });
    // Replays open at the close, so that is when a cheat is found, who must then cost nobody points.
    if (!cup.sealed) rescoreCup(db, cup);
    noteChange(db, cup.id);
    return true;
  },
};

/** The messages of the cups that a member entered may name or count them. */
export function redrawCupsOf({ db }: BotServices, guild: string, player: string): void {
  for (const { cup } of entriesOf(db, player)) if (cup.guild === guild) noteChange(db, cup.id);
}
