import type { Field, Form, Screen } from '../../../core/screen.ts';
import { at } from '../../../core/lists.ts';
import { capitalised, counted } from '../../../core/english.ts';
import { sinOf } from '../deals/deal.ts';
import type { DealId, Sin } from '../deals/deal.ts';
import { DEALS } from '../deals/index.ts';
import { REFUSE, signing } from '../play.ts';
import type { Offer, Run } from '../run.ts';

export const SIN_LOOKS: Record<Sin, { emoji: string; colour: number }> = {
  pride: { emoji: '🦚', colour: 0x8e5bd9 },
  greed: { emoji: '💰', colour: 0xe0b020 },
  lust: { emoji: '💋', colour: 0xe0559a },
  envy: { emoji: '🐍', colour: 0x3fa55b },
  gluttony: { emoji: '🍖', colour: 0xe07b28 },
  wrath: { emoji: '💢', colour: 0xd83c3e },
  sloth: { emoji: '🦥', colour: 0x5b93d9 },
};

export const INK = 0x9b2335;

const heading = (id: DealId): string =>
  `${SIN_LOOKS[sinOf(id)].emoji} ${DEALS[id].name} (${capitalised(sinOf(id))})`;

const clauses = (id: DealId): string =>
  `Gain: ${DEALS[id].benefit.text}\nPrice: ${DEALS[id].downside.text}`;

export const offerFields = ({ deals }: Offer): Field[] =>
  deals.map((id) => ({ name: heading(id), text: clauses(id) }));

export function formOf(run: Run): Form | undefined {
  if (!run.offer) return undefined;
  const { kind, deals } = run.offer;
  const contracts = deals.map((id) => `**${heading(id)}**\n*${DEALS[id].lure}*\n\n${clauses(id)}`);
  if (kind === 'floor') {
    return {
      title: `The toll of floor ${run.depth}`,
      paragraphs: [
        ...contracts,
        'Submit to sign. It binds you for the rest of the run, and there is no other way on.',
      ],
      submit: { move: signing(at(deals, 0)) },
    };
  }
  return {
    title: `Level ${run.hero.level}: two offers`,
    paragraphs: contracts,
    submit: {
      label: 'Your answer',
      choices: [
        ...deals.map((id) => ({ label: `Sign ${DEALS[id].name}`, move: signing(id) })),
        { label: 'Refuse both', description: 'The level gives you nothing else.', move: REFUSE },
      ],
    },
  };
}

export const ledgerOf = ({ signed }: Run): Screen => ({
  title: 'Your deals',
  body: `${counted(signed.length, 'deal')} signed, each binding until the run ends.`,
  fields: signed.map(({ id, kind, depth }) => ({
    name: `${heading(id)}, ${kind === 'floor' ? 'forced' : 'chosen'} on floor ${depth}`,
    text: clauses(id),
  })),
  colour: INK,
  rows: [],
});
