import { range } from '../../../engine/lists.ts';
import type { Board, Field } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { sinOf } from '../deals/ids.ts';
import { balanceOf, LAST_DEPTH } from '../rules/balance.ts';
import { wakingLord } from '../rules/lord.ts';
import type { Run } from '../rules/run.ts';
import { nameOf, sinName } from '../words/names.ts';
import { SIN_LOOKS } from './contracts.ts';
import { ledgerField } from './ledger.ts';
import { mapOf } from './map.ts';
import { headlines } from './news.ts';
import { dealsButton } from './pad.ts';
import { TILES } from './tiles.ts';

const LAST_EVENTS = 2;

/** A longer ledger leaves a phone room for three small lines above it. */
const SHORT_LEDGER = 11;

export function stripOf({ depth, fate }: Run): string {
  const here = fate === 'victory' ? '👑' : TILES.grave;
  return range(LAST_DEPTH)
    .map((i) => (i + 1 < depth ? '🟩' : i + 1 === depth ? here : '⬜'))
    .join('');
}

function lastWords(t: Translator, run: Run): string {
  const { hero, killer, depth } = run;
  if (run.fate === 'playing') return t('end-left', { depth, floors: LAST_DEPTH });
  if (!killer) return t('end-won', { health: hero.health, most: hero.maxHealth });
  const args = { cause: nameOf(killer), depth, floors: LAST_DEPTH, sin: sinName(run.sin) };
  const death = t(run.signed.some(({ id }) => id === killer) ? 'end-own-deal' : 'end-killed', args);
  const lord = wakingLord(run);
  if (!lord) return death;
  return `${death} ${t('end-lord', { health: lord.health, most: balanceOf(run).enemies.lord.health })}`;
}

function signaturesOf(t: Translator, { signed }: Run): Field {
  const floors = signed
    .filter(({ kind }) => kind === 'floor')
    .map(({ id, depth }) => {
      const names = signed
        .filter((other) => other.depth === depth)
        .map((other) => t(nameOf(other.id)));
      return `${SIN_LOOKS[sinOf(id)].emoji} ${t('end-floor', { depth, deals: names.join(', ') })}`;
    });
  return { name: t('end-signed', { deals: signed.length }), text: lines(...floors) };
}

function storyText(run: Run, { t, tileset }: Viewing): string {
  const deals = run.signed.length;
  const last = lastWords(t, run);
  const totals = t('end-totals', {
    turns: run.turn,
    kills: run.kills,
    level: run.hero.level,
  });
  // A win is ranked by its turns, and a death has more to say.
  if (run.ledger && deals > SHORT_LEDGER) return small(run.killer ? last : `${last} ${totals}`);
  return lines(
    // The last press may have played many turns, and it is their end that matters.
    ...headlines(t, { ...run, events: run.events.slice(-LAST_EVENTS) }),
    deals === 0 && mapOf(run, tileset),
    last,
    totals,
  );
}

export function ending(run: Run, viewing: Viewing): Board {
  const { t } = viewing;
  return {
    title: t(`end-title-${run.fate}`),
    body: storyText(run, viewing),
    fields: run.signed.length > 0 ? [(run.ledger ? ledgerField : signaturesOf)(t, run)] : [],
    colour: SIN_LOOKS[run.sin].colour,
    rows: [[dealsButton(t)]],
  };
}
