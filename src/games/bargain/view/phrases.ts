import { DIRECTIONS, STEPS, type Direction, type Point } from '../../../engine/grid.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { isDeal } from '../deals/ids.ts';
import { descends } from '../rules/actions.ts';
import { BESTIARY } from '../rules/bestiary.ts';
import type { Cause } from '../rules/events.ts';
import type { Kind } from '../rules/kinds.ts';
import type { Action, Run } from '../rules/run.ts';
import { nameOf } from '../words/names.ts';

/** A list of more kinds than this is harder to read than a count. */
const MOST_KINDS_NAMED = 3;

/** For a sentence that may open with an argument, such as "the Rat". */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentences = (t: Translator, texts: (string | false | undefined)[]): string =>
  texts.flatMap((text) => (text ? capitalised(text) : [])).join(t('sentence-gap'));

/** "the Rat", or "your Spite deal". */
export function named(t: Translator, cause: Cause | 'stairs'): string {
  if (cause === 'stairs') return t('the-stairs');
  return t(isDeal(cause) ? 'your-deal' : 'the', { name: nameOf(cause) });
}

/** "the Rat and 2 Grubs" */
export function enemiesNamed(
  t: Translator,
  kinds: Kind[],
  one = (kind: Kind): string => named(t, kind),
): string {
  const distinct = [...new Set(kinds)];
  if (distinct.length > MOST_KINDS_NAMED) return t('many-enemies', { count: kinds.length });
  return t.allOf(
    distinct.map((kind) => {
      const count = kinds.filter((other) => other === kind).length;
      return count > 1 ? t('several', { name: nameOf(kind), count }) : one(kind);
    }),
  );
}

/** "a Siren and another Reaper", for a Reaper's sweep. */
export const victimsNamed = (t: Translator, kinds: Kind[], killer: Cause): string =>
  enemiesNamed(t, kinds, (kind) => {
    const { windsUp, dying } = BESTIARY[kind];
    const ownBlow = killer === windsUp || (killer === 'burst' && dying === 'bursts');
    const name = nameOf(kind);
    return ownBlow ? t('another', { name }) : t('victim', { kind, name });
  });

export const wayOf = (t: Translator, direction: Direction): string => t('way', { direction });

/** "2 tiles up and 1 tile left" */
export function bearingOf(t: Translator, from: Point, to: Point): string {
  const legs = (['n', 's', 'w', 'e'] as const).flatMap((direction) => {
    const { x, y } = STEPS[direction];
    const tiles = x * (to.x - from.x) + y * (to.y - from.y);
    return tiles > 0 ? t('bearing', { tiles, way: wayOf(t, direction) }) : [];
  });
  return t.allOf(legs);
}

/** "stepping left" */
export function doing(t: Translator, run: Run, action: Action): string {
  if (action.verb === 'wait') return t('doing-wait');
  if (descends(run, action)) return t('doing-stairs');
  return t(`doing-${action.verb}`, { way: wayOf(t, action.direction) });
}

/** "stepping left or up", with the verb said once for all its directions. */
export function doingAny(t: Translator, run: Run, actions: Action[]): string {
  const phrases = actions.map((action) => {
    if (action.verb === 'wait' || descends(run, action)) return doing(t, run, action);
    const ways = actions.flatMap((other) =>
      other.verb === action.verb && !descends(run, other) ? wayOf(t, other.direction) : [],
    );
    const way = ways.length === DIRECTIONS.length ? t('any-way') : t.oneOf(ways);
    return t(`doing-${action.verb}`, { way });
  });
  return t.oneOf([...new Set(phrases)]);
}
