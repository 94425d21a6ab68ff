import { at } from '../../../engine/lists.ts';
import type { Button, Form } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Display, Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { LAST_DEPTH } from '../rules/balance.ts';
import { eventsOf } from '../rules/events.ts';
import { PATCHES } from '../rules/kinds.ts';
import { REFUSE, signing } from '../rules/play.ts';
import type { Offer, Run } from '../rules/run.ts';
import { clauseOf, nameOf } from '../words/names.ts';
import { clausesOf, dealsAhead, headingOf } from './deals.ts';
import { interplayOf } from './interplay.ts';
import { sentences } from './phrases.ts';
import { marksLine, terrainLine } from './status.ts';

export function offerText(run: Run, { kind, deals }: Offer, viewing: Viewing): string {
  const { t, newcomer } = viewing;
  const opening = run.signed.length === 0;
  const ahead = opening ? dealsAhead(run).map((id) => t(nameOf(id))) : [];
  const tellsTerrain =
    kind === 'floor' ||
    eventsOf(run, 'hurt', 'slay').some(({ cause }) => cause === PATCHES[run.sin]);
  return paragraphs(
    sentences(t, [
      opening && t('welcome', { floors: LAST_DEPTH }),
      newcomer && t('welcome-newcomer'),
      t(`prompt-${kind}`),
    ]),
    ...deals.map((id) => lines(`**${headingOf(t, id)}**`, clausesOf(t, run, id))),
    lines(
      tellsTerrain && run.floor.patches !== undefined && terrainLine(viewing, run, run.sin),
      marksLine(viewing, run),
      ahead.length > 0 && small(t('ahead', { deals: t.allOf(ahead) })),
    ),
  );
}

export const signLabel = (t: Translator, id: DealId): string => t('sign', { deal: nameOf(id) });

/** An offer can be answered without its modal, which a phone may not open. */
export const answerButtons = (t: Translator, { kind, deals }: Offer): Button[] => [
  ...deals.map((id): Button => ({
    label: signLabel(t, id),
    style: 'success',
    action: { kind: 'move', move: signing(id) },
  })),
  ...(kind === 'level'
    ? [{ label: t('refuse'), action: { kind: 'move', move: REFUSE } as const }]
    : []),
  { label: t('read'), emoji: '✒️', action: { kind: 'form' } },
];

export function formOf(run: Run, { t }: Display): Form | undefined {
  if (!run.offer) return undefined;
  const { kind, deals } = run.offer;
  const contracts = deals.map((id) =>
    paragraphs(
      lines(`**${headingOf(t, id)}**`, `*${t(clauseOf(run, id, 'lure'))}*`, clausesOf(t, run, id)),
      interplayOf(t, run, id),
    ),
  );
  if (kind === 'floor') {
    return {
      title: t('contract-title', { depth: run.depth }),
      paragraphs: [...contracts, t('contract-note')],
      submit: { move: signing(at(deals, 0)) },
    };
  }
  return {
    title: t('offers-title', { level: run.hero.level }),
    paragraphs: contracts,
    submit: {
      label: t('offers-answer'),
      choices: [
        ...deals.map((id) => ({ label: signLabel(t, id), move: signing(id) })),
        { label: t('refuse'), description: t('refuse-note'), move: REFUSE },
      ],
    },
  };
}
