import { range } from '../../../core/lists.ts';
import type { Board, Field } from '../../../core/screen.ts';
import { lines, small } from '../../../core/text.ts';
import type { Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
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

function lastWords(words: Words, run: Run): string {
  const { hero, killer, depth } = run;
  if (run.fate === 'playing') return words.say('end-left', { depth, floors: LAST_DEPTH });
  if (!killer) return words.say('end-won', { health: hero.health, most: hero.maxHealth });
  const args = { cause: nameOf(killer), depth, floors: LAST_DEPTH, sin: sinName(run.sin) };
  const death = words.say(
    run.signed.some(({ id }) => id === killer) ? 'end-own-deal' : 'end-killed',
    args,
  );
  const lord = wakingLord(run);
  if (!lord) return death;
  return `${death} ${words.say('end-lord', { health: lord.health, most: balanceOf(run).enemies.lord.health })}`;
}

function signaturesOf(words: Words, { signed }: Run): Field {
  const floors = signed
    .filter(({ kind }) => kind === 'floor')
    .map(({ id, depth }) => {
      const names = signed
        .filter((other) => other.depth === depth)
        .map((other) => words.say(nameOf(other.id)));
      return `${SIN_LOOKS[sinOf(id)].emoji} ${words.say('end-floor', { depth, deals: names.join(', ') })}`;
    });
  return { name: words.say('end-signed', { deals: signed.length }), text: lines(...floors) };
}

function storyText(run: Run, { words, tileset }: Viewing): string {
  const deals = run.signed.length;
  const last = lastWords(words, run);
  const totals = words.say('end-totals', {
    turns: run.turn,
    kills: run.kills,
    level: run.hero.level,
  });
  // A win is ranked by its turns, and a death has more to say.
  if (run.ledger && deals > SHORT_LEDGER) return small(run.killer ? last : `${last} ${totals}`);
  return lines(
    // The last press may have played many turns, and it is their end that matters.
    ...headlines(words, { ...run, events: run.events.slice(-LAST_EVENTS) }),
    deals === 0 && mapOf(run, tileset),
    last,
    totals,
  );
}

export function ending(run: Run, viewing: Viewing): Board {
  const { words } = viewing;
  return {
    title: words.say(`end-title-${run.fate}`),
    body: storyText(run, viewing),
    fields: run.signed.length > 0 ? [(run.ledger ? ledgerField : signaturesOf)(words, run)] : [],
    colour: SIN_LOOKS[run.sin].colour,
    rows: [[dealsButton(words)]],
  };
}
