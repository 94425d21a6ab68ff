import { lines } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { sign } from '../rules/offers.ts';
import { draftOf, type Run } from '../rules/run.ts';
import { attackOf, statOf } from '../rules/stats.ts';
import { nameOf } from '../words/names.ts';
import { choicesOf } from './choices.ts';
import { singleLines } from './forecast.ts';

/** A note holds for any deal of `first` with any other of `second`. */
const PAIRS: { note: string; first: DealId[]; second: DealId[] }[] = [
  {
    note: 'pair-kills',
    first: ['spite', 'red-mist', 'grudge'],
    second: ['devour', 'blood-money', 'spite'],
  },
  {
    note: 'pair-cleave',
    first: ['blood-price', 'dead-weight', 'stolen-fire'],
    second: ['red-mist'],
  },
  { note: 'pair-every-blow', first: ['blood-price'], second: ['spite'] },
  { note: 'pair-killing-blow', first: ['rapture'], second: ['stolen-fire'] },
  { note: 'pair-first-blow', first: ['glass-crown'], second: ['disdain'] },
  { note: 'pair-still', first: ['dead-weight'], second: ['deep-roots'] },
  { note: 'pair-restless', first: ['dead-weight', 'deep-roots'], second: ['rapture'] },
  { note: 'pair-held', first: ['never-yield'], second: ['rapture', 'stolen-fire'] },
  { note: 'pair-no-retreat', first: ['never-yield'], second: ['headlong'] },
  { note: 'pair-armour', first: ['never-yield', 'deep-roots'], second: ['bare-skin'] },
  { note: 'pair-lunge', first: ['long-arm'], second: ['headlong'] },
  { note: 'pair-knockback', first: ['long-arm'], second: ['disdain'] },
];

function pairNotes(t: Translator, run: Run, id: DealId): string[] {
  const held = run.signed.filter(({ foreclosed }) => !foreclosed).map((signature) => signature.id);
  const couples = held.flatMap((other) => [[id, other] as const, [other, id] as const]);
  return PAIRS.flatMap(({ note, first, second }) =>
    couples
      .filter(([a, b]) => first.includes(a) && second.includes(b))
      .map(([a, b]) => t(note, { first: nameOf(a), second: nameOf(b) })),
  );
}

const FIGURES: Record<string, (run: Run) => number> = {
  health: ({ hero }) => hero.health,
  maximum: ({ hero }) => hero.maxHealth,
  attack: attackOf,
  defence: (run) => statOf(run, 'defence'),
};

/** What signing would mean in this run: for the hero's figures, the deals held and the next move. */
export function interplayOf(t: Translator, run: Run, id: DealId): string {
  const signed = draftOf(run);
  sign(signed, id, 'level');
  const figures = Object.entries(FIGURES)
    .map(([name, figureOf]) => ({ name, from: figureOf(run), to: figureOf(signed) }))
    .filter(({ from, to }) => from !== to)
    .map(({ name, from, to }) => t(`signing-${name}`, { from, to }));
  const forecastIn = (state: Run): string[] =>
    singleLines(t, state, choicesOf({ ...state, offer: null }).singles);
  const unsigned = forecastIn(run);
  const changed = forecastIn(signed).filter((line) => !unsigned.includes(line));
  const notes = [
    ...figures,
    ...pairNotes(t, run, id),
    ...changed.map((forecast) => t('signing-next', { forecast })),
  ];
  const held = run.signed.map((signature) => t(nameOf(signature.id)));
  if (notes.length === 0)
    notes.push(t('signing-plain', { held: held.length, deals: t.allOf(held) }));
  return lines(t('signing'), ...notes.map((note) => `- ${note}`));
}
