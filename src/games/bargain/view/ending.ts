import type { Result } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import type { Field } from '../../../core/screen.ts';
import { capitalised, counted } from '../../../core/english.ts';
import { BALANCE } from '../balance.ts';
import { sinOf } from '../deals/deal.ts';
import { DEALS } from '../deals/index.ts';
import { LAST_DEPTH } from '../generate.ts';
import { wakingLord } from '../lord.ts';
import type { Run } from '../run.ts';
import { TILES } from './board.ts';
import { SIN_LOOKS } from './contracts.ts';

const POINTS_A_FLOOR = 10;
const POINTS_FOR_A_WIN = 100;

export function resultOf(run: Run): Result | undefined {
  if (run.fate === 'playing') return undefined;
  const { depth, turn, kills } = run;
  const won = run.fate === 'victory';
  const here = won ? '👑' : TILES.grave;
  return {
    won,
    rank: won ? [0, turn] : [LAST_DEPTH + 1 - depth, -kills],
    points: won ? POINTS_FOR_A_WIN : depth * POINTS_A_FLOOR,
    summary: won
      ? `Won in ${counted(turn, 'turn')}`
      : `Fell on floor ${depth} with ${counted(kills, 'kill')}`,
    strip: range(LAST_DEPTH)
      .map((i) => (i + 1 < depth ? '🟩' : i + 1 === depth ? here : '⬜'))
      .join(''),
    bests: [
      { name: 'Deepest floor', value: depth, text: `floor ${depth}` },
      { name: 'Most kills', value: kills, text: counted(kills, 'kill') },
      ...(won ? [{ name: 'Fastest win', value: -turn, text: counted(turn, 'turn') }] : []),
    ],
  };
}

function lastWords(run: Run): string {
  const { hero, killer } = run;
  if (!killer)
    return `You slew the Sin Lord with ${hero.health} of ${hero.maxHealth} health left. Your soul is your own, small print aside.`;
  const ownDeal = run.signed.some(({ id }) => DEALS[id].name === killer);
  const lord = wakingLord(run);
  return (
    `Killed by ${ownDeal ? 'your own deal, ' : 'the '}${killer}, on floor ${run.depth} of ${LAST_DEPTH}, the floor of ${capitalised(run.sin)}.` +
    (lord ? ` The Sin Lord had ${lord.health} of ${BALANCE.enemies.lord.health} health left.` : '')
  );
}

export const storyOf = (run: Run): string[] => [
  lastWords(run),
  `${counted(run.turn, 'turn')}, ${counted(run.kills, 'kill')}, level ${run.hero.level}.`,
];

export function signaturesOf({ signed }: Run): Field {
  const floors = signed
    .filter(({ kind }) => kind === 'floor')
    .map(({ id, depth }) => {
      const names = signed
        .filter((other) => other.depth === depth)
        .map((other) => DEALS[other.id].name);
      return `${SIN_LOOKS[sinOf(id)].emoji} Floor ${depth}: ${names.join(', ')}`;
    });
  return { name: `${counted(signed.length, 'deal')} signed`, text: floors.join('\n') };
}
