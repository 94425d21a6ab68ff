import type { BotServices, Strikable } from '../../discord/feature.ts';
import { plainText } from '../../discord/user-text.ts';
import { findCup } from './cups.ts';
import { changeEntry, entriesOf, findEntry } from './entries.ts';
import { MOST_NAME } from './form/plan.ts';
import { noteChange } from './posts.ts';

/** A key is the cup's id. A strike takes the member's whole entry out of that cup, before or after its close. */
export const strikableCups: Strikable = {
  kind: 'cup',

  resultsOf: ({ db }, guild, player) =>
    entriesOf(db, player)
      .filter(({ cup }) => cup.guild === guild && cup.ending !== 'cancelled')
      .map(({ cup, entry }) => ({ key: String(cup.id), at: cup.opensAt, struck: entry.struck })),

  name({ services, t }, key) {
    const cup = findCup(services.db, Number(key));
    return cup ? t('cup-named', { name: plainText(cup.name, MOST_NAME) }) : t('cup-unnamed');
  },

  setStruck({ db }, { guild, player, key }, struck) {
    const cup = findCup(db, Number(key));
    const entry = cup?.guild === guild ? findEntry(db, cup.id, player) : undefined;
    if (!entry || entry.struck === struck) return false;
    changeEntry(db, entry.id, { struck });
    noteChange(db, entry.cup);
    return true;
  },
};

/** The messages of the cups that a member entered may name or count them. */
export function redrawCupsOf({ db }: BotServices, guild: string, player: string): void {
  for (const { cup } of entriesOf(db, player)) if (cup.guild === guild) noteChange(db, cup.id);
}
