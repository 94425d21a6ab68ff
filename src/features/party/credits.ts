import { and, asc, desc, gt, notInArray } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { voters } from '../../db/schema/parties.ts';
import type { Audience } from '../../discord/feature.ts';
import { withoutLeavers } from '../../discord/placings.ts';
import { boldText } from '../../discord/user-text.ts';
import { at } from '../../engine/lists.ts';
import { lines } from '../../engine/text.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import { votersIn } from './votes.ts';

// Who is thanked at a party's ending.

const MOST_NAMED = 10;
const MOST_BEST = 3;

interface Voter {
  player: string;
  counted: number;
  cost: number;
}

interface Credits {
  /** Those with a vote that counted, the keenest first. */
  all: Voter[];
  best: Voter[];
}

/** The least lost a vote. One lucky vote is not enough: it takes half as many as the keenest cast. */
function bestOf(all: Voter[]): Voter[] {
  const lossOf = ({ cost, counted }: Voter): number => Math.round((1e6 * cost) / counted);
  const regulars = all.filter(({ counted }) => 2 * counted >= at(all, 0).counted);
  const least = Math.min(...regulars.map(lossOf));
  return regulars.filter((voter) => lossOf(voter) === least);
}

function readCredits(db: Database, { session, game }: LoadedGame, without: string[]): Credits {
  const { player, counted, cost } = voters;
  const all = db
    .select({ player, counted, cost })
    .from(voters)
    .where(and(votersIn(session), gt(counted, 0), notInArray(player, without)))
    .orderBy(desc(counted), asc(player))
    .all();
  return { all, best: game.extras.costOf && all.length > 1 ? bestOf(all) : [] };
}

const namedIn = ({ all, best }: Credits): string[] =>
  [...all.slice(0, MOST_NAMED), ...best.slice(0, MOST_BEST)].map(({ player }) => player);

export async function creditsOf(audience: Audience, loaded: LoadedGame): Promise<string> {
  const { services, t } = audience;
  const read = (without: string[]): Credits => readCredits(services.db, loaded, without);
  const { ranking, nameOf } = await withoutLeavers(audience, read, namedIn);
  const listed = (
    some: Voter[],
    most: number,
    say: (name: string, voter: Voter) => string,
  ): string =>
    t.allOf([
      ...some.slice(0, most).map((voter) => say(boldText(nameOf(voter.player)), voter)),
      ...(some.length > most ? [t('party-more', { more: some.length - most })] : []),
    ]);

  const { all, best } = ranking;
  const [first] = best;
  return lines(
    all.length > 0 &&
      t('party-credits', {
        names: listed(all, MOST_NAMED, (name, { counted }) =>
          t('party-voter', { name, votes: counted }),
        ),
      }),
    first &&
      t('party-best', {
        names: listed(best, MOST_BEST, (name) => name),
        loss: t.number(first.cost / first.counted, 2),
      }),
  );
}
