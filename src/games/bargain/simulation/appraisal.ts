import { at, range, sum } from '../../../engine/lists.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf, LAST_DEPTH } from '../rules/balance.ts';
import { enterFloor } from '../rules/descent.ts';
import { foresee } from '../rules/foresight.ts';
import { sign } from '../rules/offers.ts';
import { REFUSE, signing } from '../rules/play.ts';
import { draftOf, inDanger, type Offer, type Run } from '../rules/run.ts';
import { bestAction } from './tactics.ts';

/** What it thinks of each deal of the first edition. It signs the better of two if that is above 0. */
const TASTE: Partial<Record<DealId, number>> = {
  'glass-crown': 3,
  disdain: 2,
  'never-yield': 4,
  'long-arm': 4,
  'blood-money': 4,
  usury: 1,
  headlong: 2,
  'bare-skin': 3,
  rapture: 2,
  'tall-poppy': 5,
  spite: -1,
  'stolen-fire': 3,
  devour: 4,
  bloat: 3,
  banquet: 2,
  'blood-price': 3,
  'red-mist': 3,
  grudge: -1,
  'dead-weight': 1,
  'deep-roots': 3,
  tomorrow: 4,
};

const tasteFor = (id: DealId): number => TASTE[id] ?? 0;

function byTaste({ kind, deals }: Offer): string {
  const best = at(
    deals.toSorted((a, b) => tasteFor(b) - tasteFor(a)),
    0,
  );
  return kind === 'floor' || tasteFor(best) > 0 ? signing(best) : REFUSE;
}

const SPARS = 4;
const SPARRING = { turns: 3, lines: 3 };
const MOST_TURNS = 45;
/** Health to spar with, so that no bout is cut short by a death. */
const PADDING = 200;
/** What each enemy that a bout leaves alive would cost, in health. */
const UNSLAIN = 2;

/** The health left after a made-up floor, with the deals that the player will hold on it. */
function spar(known: Run, bout: number, id: DealId | undefined): number {
  let run: Run = { ...draftOf(known), seed: `sparring ${bout}`, offer: null };
  if (id) sign(run, id, 'level');
  run.hero.maxHealth += PADDING;
  run.hero.health += PADDING / 2;
  enterFloor(run, Math.min(LAST_DEPTH - 1, known.depth + 1));
  for (const enemy of run.enemies) Object.assign(enemy, { awake: true, inView: true });
  for (let turn = 0; turn < MOST_TURNS && inDanger(run); turn++)
    run = foresee(run, bestAction(run, 1 + turn / 10, SPARRING));
  return run.hero.health - UNSLAIN * run.enemies.length;
}

/** Signs the deal that it spars best with, and refuses if it spars better with neither. */
export function choose(known: Run, offer: Offer): string {
  if (offer.kind === 'floor' || !balanceOf(known).halls) return byTaste(offer);
  const answers = [...offer.deals, undefined].map((id) => ({
    id,
    health: sum(range(SPARS).map((bout) => spar(known, bout, id))),
  }));
  const { id } = at(
    answers.sort((a, b) => b.health - a.health),
    0,
  );
  return id ? signing(id) : REFUSE;
}
