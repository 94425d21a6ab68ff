import { evenChunks, sum } from '../../../engine/lists.ts';
import type { GameAction, Button, Row, Screen } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { par } from '../coach/solver.ts';
import { drillAction } from '../drills/actions.ts';
import { isOver, marksOf, turnOf, type Battle, type Mistake } from '../rules/battle.ts';
import { unpack } from '../rules/positions.ts';
import { accuracyOf, cents, isFlawless, shownCost } from '../rules/result.ts';
import { legalMoves, STANDARD } from '../rules/turn.ts';
import { amount, moveName } from '../words/names.ts';
import { answerText } from './advice.ts';
import { optionsOf } from './board.ts';
import { THUMB_TOPIC } from './help.ts';
import { commentOn, recapText } from './recap.ts';
import { moveButtons, resourcesText, tableText } from './table.ts';
import { COACH_COLOUR, MARK_EMOJI, SUIT_COLOUR } from './tiles.ts';

const MISTAKES_SHOWN = 3;
/** As many emoji as a row of a small phone holds. */
const MARKS_A_ROW = 11;

const ephemeralPage = (topic: string): GameAction => ({ kind: 'page', topic });

const mistakeTurn = (battle: Battle, { position }: Mistake): number =>
  turnOf(battle, unpack(position));

/** Luck takes up the rounding, so that the sum on the screen adds up. */
function sumText(t: Translator, battle: Battle): string {
  const { turns, budget, hits, position } = battle;
  const [expected, lost] = [cents(par(turns, budget, position)), cents(shownCost(battle))];
  const luck = cents(hits) - expected + lost;
  const shown = (amount: number): string => t.number(Math.abs(amount) / 100, 2);
  if (!isOver(battle))
    return t('review-given-up', { turns: battle.marks.length, lost: shown(lost) });
  return t('review-sum', {
    hits,
    par: shown(expected),
    lost: shown(lost),
    sign: luck < 0 ? '−' : '+',
    luck: shown(luck),
  });
}

function accuracyText(t: Translator, battle: Battle, assisted: boolean): string {
  const { right, mattered, share } = accuracyOf(battle);
  if (mattered === 0) return t('accuracy-none');
  const args = { share: t.percent(share), right, mattered };
  return t(isOver(battle) && isFlawless(battle, assisted) ? 'accuracy-flawless' : 'accuracy', args);
}

const mistakeText = (t: Translator, battle: Battle, mistake: Mistake): string =>
  t('mistake', {
    turn: mistakeTurn(battle, mistake),
    move: moveName(unpack(mistake.position), mistake.move),
    cost: amount(mistake.cost),
  });

function mistakeLines(t: Translator, battle: Battle): string[] {
  const shown = battle.mistakes.slice(0, MISTAKES_SHOWN);
  const others =
    marksOf(battle).filter((mark) => mark === 's' || mark === 'x').length - shown.length;
  const rest = (cents(shownCost(battle)) - sum(shown.map(({ cost }) => cents(cost)))) / 100;
  return [
    ...shown.map((mistake) => mistakeText(t, battle, mistake)),
    ...(others > 0 ? [t('mistakes-other', { others, cost: amount(rest) })] : []),
  ];
}

function retryButton(t: Translator, battle: Battle, mistake: Mistake): Button & { label: string } {
  const turn = mistakeTurn(battle, mistake);
  return { label: t('retry-button', { turn }), action: ephemeralPage(`retry ${turn}`) };
}

function reviewRows(battle: Battle, { t, allowed }: Viewing): Row[] {
  const { mistakes, position, budget } = battle;
  const items = mistakes.map((mistake) => {
    const { label, action } = retryButton(t, battle, mistake);
    return { label, description: mistakeText(t, battle, mistake), action };
  });
  const solo = allowed.help;
  const buttons: Button[] = [
    { label: t('thumb-title'), emoji: '👍', action: ephemeralPage(THUMB_TOPIC) },
    ...(solo ? [{ label: t('drill-button'), emoji: '🎯', action: drillAction(position) }] : []),
  ];
  // The seed is a new one, since the player has seen this one's cards.
  const withBudget: Button = {
    label: t('budget-button', STANDARD),
    action: { kind: 'switch', options: optionsOf(battle, { ego: STANDARD.ego }), fresh: true },
  };
  return [
    ...(items.length > 0 ? [{ placeholder: t('retry-menu'), items }] : []),
    [...buttons, ...(solo && budget === null ? [withBudget] : [])],
  ];
}

/** Of a battle that is over or was given up. */
export function review(battle: Battle, viewing: Viewing): Screen {
  const { t } = viewing;
  const { last } = battle;
  return {
    title: t('review-title', { hits: battle.hits, turns: battle.marks.length }),
    body: lines(
      last && isOver(battle) && recapText(viewing, battle, last, commentOn(viewing, battle, last)),
      sumText(t, battle),
      ...evenChunks(marksOf(battle), MARKS_A_ROW).map((row) =>
        row.map((mark) => MARK_EMOJI[mark]).join(''),
      ),
      accuracyText(t, battle, viewing.assisted),
      // A party's credits take their room, and the menu lists them too.
      ...(viewing.shared ? [] : mistakeLines(t, battle).map(small)),
    ),
    colour: COACH_COLOUR,
    rows: reviewRows(battle, viewing),
  };
}

/** `retry 4` asks turn 4 again, and `retry 4 defend` marks an answer. */
export function retry(viewing: Viewing, battle: Battle, topic: string): Screen | undefined {
  const { t } = viewing;
  const [, turn, answer] = /^retry (\d+)(?: (\w+))?$/.exec(topic) ?? [];
  const index = battle.mistakes.findIndex((each) => `${mistakeTurn(battle, each)}` === turn);
  const [mistake, following] = [battle.mistakes[index], battle.mistakes[index + 1]];
  if (!(isOver(battle) || viewing.givenUp) || !mistake) return undefined;
  const position = unpack(mistake.position);
  const number = turnOf(battle, position);
  const title = t('retry-title', { turn: number });
  if (answer === undefined) {
    const played = t('retry-question', { move: moveName(position, mistake.move) });
    return {
      title,
      body: lines(played, resourcesText(t, position), tableText(viewing, position)),
      colour: SUIT_COLOUR[position.suit],
      rows: moveButtons(viewing, position, (move) => ephemeralPage(`retry ${number} ${move}`)),
    };
  }
  const move = legalMoves(position).find((legal) => legal === answer);
  if (!move) return undefined;
  const rows = following ? [[retryButton(t, battle, following)]] : [];
  return { title, body: answerText(viewing, position, move), colour: COACH_COLOUR, rows };
}
