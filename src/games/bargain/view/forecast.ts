import { cellAt, stepped } from '../../../engine/grid.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { descends, forbiddenBy, stairsBarredBy } from '../rules/actions.ts';
import { eventsOf } from '../rules/events.ts';
import type { Quote } from '../rules/forecast.ts';
import { stairsFound } from '../rules/ground.ts';
import { isWalk } from '../rules/play.ts';
import { inFight, type Run } from '../rules/run.ts';
import { deepestLossIn, healthGainedIn, healthLostIn, totalOf } from '../rules/totals.ts';
import { closesIn, type Choices, type MultiTurn, type Single } from './choices.ts';
import { capitalised, doing, doingAny, enemiesNamed, named, sentences } from './phrases.ts';

function costOf(t: Translator, quote: Quote): string {
  const { health, fatal, reprieve } = quote;
  const [losses, gains] = [healthLostIn(quote), healthGainedIn(quote)];
  const causes = t.allOf(losses.map(([cause]) => named(t, cause)));
  const healers = t.allOf(gains.map(([cause]) => named(t, cause)));
  if (fatal) return t('cost-fatal', { causes });
  if (reprieve) return t('cost-reprieved', { deal: named(t, reprieve) });
  if (health > 0) {
    const healing = { amount: health, causes: healers };
    // Otherwise one kill would seem to heal for several.
    const deaths = eventsOf(quote, 'slay').length;
    return deaths > quote.slain.length
      ? t('cost-heals-deaths', { ...healing, deaths })
      : t('cost-heals', healing);
  }
  if (losses.length === 0) return t('cost-none');
  if (gains.length === 0) return t('cost-health', { amount: -health, causes });
  const account = { lost: totalOf(losses), causes, healed: totalOf(gains), healers };
  return health === 0 ? t('cost-even', account) : t('cost-net', { ...account, amount: -health });
}

/** Whether it strikes, hurts or heals. */
const hasOutcome = (quote: Quote): boolean =>
  quote.slain.length > 0 ||
  quote.wound !== undefined ||
  quote.health !== 0 ||
  healthLostIn(quote).length > 0;

/** What a quote says after its subject, if it has an outcome. */
function outcomeText(t: Translator, quote: Quote): string | undefined {
  if (!hasOutcome(quote)) return undefined;
  const { slain, wound } = quote;
  const deed =
    slain.length > 0
      ? t('deed-slays', { enemies: enemiesNamed(t, slain) })
      : wound &&
        t('deed-wounds', {
          enemy: named(t, wound.enemy),
          amount: wound.amount,
          had: wound.had ?? 0,
        });
  const cost = costOf(t, quote);
  if (!deed) return cost;
  const lunges = eventsOf(quote, 'lunges').length > 0;
  return t('forecast-both', { deed: lunges ? t('deed-lunges', { deed }) : deed, cost });
}

/** Each list of items that share a key, in the order of their first. */
function grouped<Key, Item>(pairs: (readonly [Key | undefined, Item])[]): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const [key, item] of pairs)
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), item]);
  return [...groups];
}

/** A sentence for each outcome of the arrows and Wait. A move that does nothing is left out. */
export const singleLines = (t: Translator, run: Run, singles: Single[]): string[] =>
  grouped([
    ...singles.map(({ action, quote }) => [quote && outcomeText(t, quote), action] as const),
    ...singles.map((single) => [sparedText(t, run, single), single.action] as const),
  ]).map(([outcome, moves]) =>
    capitalised(t('forecast', { moves: doingAny(t, run, moves), outcome })),
  );

/** Why a move that ends on a marked tile is not struck there, if whoever marked it is stopped first. */
function sparedText(t: Translator, run: Run, { action, quote }: Single): string | undefined {
  if (!quote) return undefined;
  const to = action.verb === 'move' ? stepped(run.hero, action.direction) : run.hero;
  const marks = run.marks.filter(({ cells }) => cells.includes(cellAt(run.floor, to)));
  if (eventsOf(quote, 'hurt').some(({ cause }) => marks.some(({ blow }) => blow === cause)))
    return undefined;
  const owners = run.enemies.filter(
    ({ id, inView }) => inView && marks.some(({ owner }) => owner === id),
  );
  const stop = eventsOf(quote, 'charms', 'slay').find(
    ({ enemy, cause }) => cause !== 'hero' && owners.some(({ kind }) => kind === enemy),
  );
  return (
    stop && t(`spared.${stop.type}`, { cause: named(t, stop.cause), enemy: named(t, stop.enemy) })
  );
}

function multiTurnLine(t: Translator, { move, quote, price }: MultiTurn): string {
  const outcome =
    outcomeText(t, { ...quote, wound: undefined }) ?? (move === 'finish' && t('cost-none'));
  const target = move === 'trade' && (quote.wound?.enemy ?? quote.slain[0]);
  const [shrinks] = eventsOf(quote, 'shrinks');
  const [stop] = eventsOf(quote, 'interrupted');
  // A kill's healing comes last, so a Trade that is cut short can cost more than a whole one.
  const worst = deepestLossIn(quote);
  return sentences(t, [
    target ? t('move-trade.against', { enemy: named(t, target) }) : t(`move-${move}.does`),
    outcome && t('forecast', { moves: t('doing-it'), outcome }),
    shrinks && t('forecast-shrinks', { deal: named(t, shrinks.cause), amount: -quote.maxHealth }),
    !isWalk(move) && stop && t('forecast-stops', { reason: stop.reason }),
    move === 'trade' &&
      quote.unsure &&
      worst > Math.max(0, -quote.health) &&
      t('forecast-worst', { amount: worst }),
    price && t('forecast-walk', { deal: named(t, price) }),
  ]);
}

export const unsureLine = (t: Translator, moves: string[]): string =>
  t('forecast-unsure', { moves: t.oneOf(moves) });

function unsureLines(t: Translator, run: Run, { singles, multiTurns }: Choices): string[] {
  const unsure = [
    ...singles.flatMap(({ action, quote }) => (quote?.unsure ? doing(t, run, action) : [])),
    // Explore's own line says that it may take health.
    ...multiTurns.flatMap(({ move, quote }) =>
      quote.unsure && move !== 'explore' ? t(`move-${move}`) : [],
    ),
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
  return grouped(bans).map(([id, moves]) =>
    capitalised(t('ban', { deal: named(t, id), moves: t.allOf(moves) })),
  );
}

/** Beside moves that have a sentence, one that has none would be left to a guess. */
function restLines(t: Translator, singles: Single[]): string[] {
  const told = singles.flatMap(({ quote }) => (quote ? hasOutcome(quote) : []));
  return told.includes(true) && told.includes(false) ? [t('forecast-rest')] : [];
}

export const forecastLines = (t: Translator, run: Run, choices: Choices): string[] => [
  ...singleLines(t, run, choices.singles),
  ...(choices.singles.some(({ action }) => closesIn(run, action)) ? [t('forecast-reach')] : []),
  ...banLines(t, run, choices.singles),
  ...choices.multiTurns.map((choice) => multiTurnLine(t, choice)),
  ...restLines(t, choices.singles),
  ...unsureLines(t, run, choices),
];
