import type { Display } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf } from '../rules/balance.ts';
import { attackOf, SignedPact, statOf } from '../rules/combat.ts';
import { PATCHES } from '../rules/kinds.ts';
import { mostRelied } from '../rules/ledger.ts';
import { phaseOf, wakingLord } from '../rules/lord.ts';
import { forcedDeals, levelCost } from '../rules/offers.ts';
import type { Run } from '../rules/run.ts';
import { termsOn } from '../rules/terms.ts';
import { nameOf, terrainOf } from '../words/names.ts';
import { groundTile } from './tiles.ts';

export const vitalsOf = (t: Translator, run: Run): string =>
  t('vitals', {
    attack: attackOf(run),
    defence: statOf(run, 'defence'),
    level: run.hero.level,
    xp: run.hero.xp,
    cost: levelCost(run) ?? 'none',
  });

/** The Sin Lord's phase, and each deal that is counting towards something. */
export function countersOf(t: Translator, run: Run): string[] {
  const lord = wakingLord(run);
  const phases = balanceOf(run).lordPhases.length;
  const next = lord && phaseOf(run, lord.health) + 1 < phases && mostRelied(run);
  return [
    ...(lord ? [msg('counter-lord', { phase: phaseOf(run, lord.health) + 1, phases })] : []),
    ...(next ? [msg('counter-foreclosure', { deal: nameOf(next) })] : []),
    ...termsOn(run, 'status').flatMap(({ id, clause }) => {
      const status = clause.status?.(new SignedPact(run, id));
      return status ? [msg('counter', { name: nameOf(id), status })] : [];
    }),
  ].map((counter) => t(counter));
}

/** The floor's own rule, where floors have one. */
export function terrainLines({ t, tileset }: Display, run: Run): string[] {
  if (!run.floor.patches) return [];
  const patch = PATCHES[run.sin];
  const rule = t('terrain', { name: nameOf(patch), rule: terrainOf(run, run.sin) });
  return [`${tileset.tile(groundTile(patch, false))} ${rule}`];
}

/** The forced deals of the floors below, where the edition tells them. */
export const dealsAhead = (run: Run): DealId[] =>
  run.ledger ? forcedDeals(run.seed).slice(run.depth) : [];
