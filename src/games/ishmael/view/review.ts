import type { Button, GameAction, Row, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { isCostly, par } from '../coach/solver.ts';
import { drillButton } from '../drills/actions.ts';
import { isOver, turnOf, type Battle } from '../rules/battle.ts';
import { unpack } from '../rules/positions.ts';
import { accuracyOf, isFlawless } from '../rules/result.ts';
import { rulesetIdOf } from '../rules/rulesets.ts';
import { legalMoves, STANDARD } from '../rules/turn.ts';
import { moveName } from '../words/names.ts';
import { hitsText, lossText, sentences } from '../words/phrases.ts';
import { answerText, whyPage } from './advice.ts';
import { optionsOf, whyButton } from './board.ts';
import { battleChart, type Story } from './chart.ts';
import { THUMB_TOPIC } from './help.ts';
import { mistakeList, mistakeText, type TurnMistake } from './mistakes.ts';
import { recapText } from './recap.ts';
import { moveButtons, positionText } from './table.ts';
import { COACH_COLOUR, SUIT_COLOUR } from './tiles.ts';

const page = (topic: string): GameAction => ({ kind: 'page', topic });

/** Costliest first. */
const mistakesOf = (battle: Battle): TurnMistake[] =>
  battle.mistakes.filter(isCostly).map((mistake) => {
    const position = unpack(mistake.position);
    return { ...mistake, position, turn: turnOf(battle, position) };
  });

const tenths = (hits: number): number => Math.round(hits * 10) / 10;

/** Luck takes up the rounding, so that the figures on the screen add up. */
function sumText(t: Translator, battle: Battle): string {
  const { turns, budget, hits, position, cost, mistakes, marks } = battle;
  const lost =
    mistakes.length > 0
      ? t('review-cost', { cost: lossText(t, tenths(cost) || cost) })
      : t('review-clean');
  if (!isOver(battle))
    return sentences(t, t('review-given-up', { turns: marks.length }), marks !== '' && lost);
  const expected = tenths(par(turns, budget, position));
  const luck = tenths(hits - expected + tenths(cost));
  return sentences(
    t,
    t('review-par', { hits, par: hitsText(t, expected) }),
    lost,
    luck !== 0 &&
      t(luck > 0 ? 'review-lucky' : 'review-unlucky', { luck: hitsText(t, Math.abs(luck)) }),
  );
}

function accuracyText(t: Translator, battle: Battle, assisted: boolean): string {
  const { right, mattered, share } = accuracyOf(battle);
  if (mattered === 0) return t('accuracy-none');
  return sentences(
    t,
    t('accuracy', { share: t.percent(share), right, mattered }),
    isOver(battle) && isFlawless(battle, assisted) && t('accuracy-flawless'),
  );
}

const retryButton = (t: Translator, { turn }: TurnMistake): Button & { label: string } => ({
  label: t('retry-button', { turn }),
  action: page(`retry ${turn}`),
});

function reviewRows(battle: Battle, { t, allowed }: Viewing): Row[] {
  const { position, budget } = battle;
  const items = mistakesOf(battle).map((mistake) => ({
    ...retryButton(t, mistake),
    description: mistakeText(t, mistake),
  }));
  // The seed is a new one, since the player has seen this one's cards.
  const options = optionsOf(battle, { rules: rulesetIdOf(position), ego: STANDARD.ego });
  const withBudget: Button = {
    label: t('again-with-budget', STANDARD),
    action: { kind: 'switch', options, fresh: true },
  };
  return [
    ...(items.length > 0 ? [{ placeholder: t('retry-menu'), items }] : []),
    [
      { label: t('thumb-title'), emoji: '👍', action: page(THUMB_TOPIC) },
      ...(allowed.help ? [drillButton(t, position)] : []),
      ...(allowed.help && budget === null ? [withBudget] : []),
    ],
  ];
}

/** Of a battle that is over or was given up. */
export function review(battle: Battle, viewing: Viewing): Screen {
  const { t } = viewing;
  const { last, marks } = battle;
  const picture =
    viewing.story && marks.length > 1 ? battleChart(t, battle, viewing.story as Story) : undefined;
  return {
    title: t('review-title', { hits: battle.hits, turns: marks.length }),
    body: paragraphs(
      last && isOver(battle) ? recapText(t, battle, last, true) : '',
      lines(sumText(t, battle), marks !== '' && accuracyText(t, battle, viewing.assisted)),
      mistakeList(t, mistakesOf(battle)),
      picture ? small(picture.description) : '',
    ),
    picture,
    colour: COACH_COLOUR,
    rows: reviewRows(battle, viewing),
  };
}

/** `retry 4` asks turn 4 again, `retry 4 defend` marks an answer, and `retry 4 why` has the figures. */
export function retry(viewing: Viewing, battle: Battle, topic: string): Screen | undefined {
  const { t } = viewing;
  const [, turn, answer] = /^retry (\d+)(?: (\w+))?$/.exec(topic) ?? [];
  const mistakes = mistakesOf(battle);
  const index = mistakes.findIndex((each) => `${each.turn}` === turn);
  const [mistake, following] = [mistakes[index], mistakes[index + 1]];
  if (!(isOver(battle) || viewing.givenUp) || !mistake) return undefined;
  const { position } = mistake;
  const title = t('retry-title', { turn: mistake.turn });
  const next = following ? [retryButton(t, following)] : [];
  if (answer === 'why') return { ...whyPage(viewing, position), rows: following ? [next] : [] };
  if (answer === undefined) {
    const question = t('retry-question', { move: moveName(position, mistake.move) });
    return {
      title,
      body: paragraphs(question, positionText(viewing, position)),
      colour: SUIT_COLOUR[position.suit],
      rows: moveButtons(viewing, position, (move) => page(`${topic} ${move}`)),
    };
  }
  const move = legalMoves(position).find((legal) => legal === answer);
  return (
    move && {
      title,
      body: answerText(viewing, position, move, mistake.move),
      colour: COACH_COLOUR,
      rows: [[whyButton(t, page(`retry ${mistake.turn} why`)), ...next]],
    }
  );
}
