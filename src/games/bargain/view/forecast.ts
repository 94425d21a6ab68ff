import type { Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { descends, forbiddenBy, stairsBarredBy } from '../rules/actions.ts';
import { eventsOf } from '../rules/events.ts';
import type { Quote } from '../rules/forecast.ts';
import { stairsFound } from '../rules/ground.ts';
import { isWalk } from '../rules/play.ts';
import { inFight, type Run } from '../rules/run.ts';
import { deepestLossIn, healthGainedIn, healthLostIn } from '../rules/totals.ts';
import { nameOf } from '../words/names.ts';
import type { Choices, MultiTurn, Single } from './choices.ts';
import { capitalised, doing, enemiesNamed, named, sentences } from './phrases.ts';

function costOf(t: Translator, quote: Quote): string {
  const { health, fatal, reprieve } = quote;
  const [causes = '', healers = ''] = [healthLostIn(quote), healthGainedIn(quote)].map((parts) =>
    t.allOf(parts.map(([cause]) => named(t, cause))),
  );
  if (fatal) return t('cost-fatal', { causes });
  if (reprieve) return t('cost-reprieved', { deal: nameOf(reprieve) });
  if (health > 0) return t('cost-heals', { amount: health, causes: healers });
  if (health === 0) return t('cost-none');
  return t(healers === '' ? 'cost-health' : 'cost-net', { amount: -health, causes, healers });
}

/** What a quote says after its subject. Undefined if it neither strikes nor changes health. */
function outcomeText(t: Translator, quote: Quote): string | undefined {
  const { slain, wound, health, reprieve } = quote;
  const deed =
    slain.length > 0
      ? t('deed-slays', { enemies: enemiesNamed(t, slain) })
      : wound &&
        t('deed-wounds', {
          enemy: named(t, wound.enemy),
          amount: wound.amount,
          had: wound.had ?? 0,
        });
  if (deed) return t('forecast-both', { deed, cost: costOf(t, quote) });
  return health !== 0 || reprieve ? costOf(t, quote) : undefined;
}

/** Each list of items that share a key, in the order of their first. */
function grouped<Key>(pairs: [Key | undefined, string][]): [Key, string[]][] {
  const groups = new Map<Key, string[]>();
  for (const [key, item] of pairs)
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), item]);
  return [...groups];
}

/** A sentence for each outcome of the arrows and Wait. A move that does nothing is left out. */
export const singleLines = (t: Translator, run: Run, singles: Single[]): string[] =>
  grouped(
    singles.map(({ action, quote }) => [quote && outcomeText(t, quote), doing(t, run, action)]),
  ).map(([outcome, moves]) => capitalised(t('forecast', { moves: t.oneOf(moves), outcome })));

function multiTurnLine(t: Translator, { move, quote, price }: MultiTurn): string {
  const counted = move !== 'explore';
  const outcome = counted && outcomeText(t, { ...quote, wound: undefined });
  const [shrinks] = eventsOf(quote, 'shrinks');
  const [stop] = eventsOf(quote, 'interrupted');
  // A kill's healing comes last, so a Trade that is cut short can cost more than a whole one.
  const worst = deepestLossIn(quote);
  return sentences(t, [
    t(`move-${move}.does`),
    outcome && t('forecast', { moves: t('doing-it'), outcome }),
    counted &&
      shrinks &&
      t('forecast-shrinks', { deal: nameOf(shrinks.cause), amount: -quote.maxHealth }),
    !isWalk(move) && stop && t('forecast-stops', { reason: t(`interruption-${stop.reason}`) }),
    move === 'trade' &&
      quote.unsure &&
      worst > Math.max(0, -quote.health) &&
      t('forecast-worst', { amount: worst }),
    price && t('forecast-walk', { deal: nameOf(price) }),
  ]);
}

export const unsureLine = (t: Translator, moves: string[]): string =>
  t('forecast-unsure', { moves: t.oneOf(moves) });

function unsureLines(t: Translator, run: Run, { singles, multiTurns }: Choices): string[] {
  const unsure = [
    ...singles.flatMap(({ action, quote }) => (quote?.unsure ? doing(t, run, action) : [])),
    ...multiTurns.flatMap(({ move, quote }) => (quote.unsure ? t(`move-${move}`) : [])),
  ];
  const all = singles.filter(({ quote }) => quote).length + multiTurns.length;
  if (unsure.length === 0) return [];
  return [unsureLine(t, unsure.length === all ? [t('doing-anything')] : unsure)];
}

/** Names each deal that has greyed out a button. */
function banLines(t: Translator, run: Run, singles: Single[]): string[] {
  const bans = singles
    .filter(({ action, quote }) => !quote && !descends(run, action))
    .map(({ action }): [DealId | undefined, string] => [
      forbiddenBy(run, action),
      doing(t, run, action),
    ]);
  if (stairsFound(run) && !inFight(run)) bans.push([stairsBarredBy(run), t('ban-stairs')]);
  return grouped(bans).map(([id, moves]) => t('ban', { deal: nameOf(id), moves: t.allOf(moves) }));
}

export const forecastLines = (t: Translator, run: Run, choices: Choices): string[] => [
  ...singleLines(t, run, choices.singles),
  ...banLines(t, run, choices.singles),
  ...choices.multiTurns.map((choice) => multiTurnLine(t, choice)),
  ...unsureLines(t, run, choices),
];
