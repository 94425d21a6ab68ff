import { sum } from '../../../engine/lists.ts';
import type { Picture } from '../../../engine/pictures.ts';
import type { Button, GlobalAction, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { bestMove, choiceMatters, isCostly } from '../coach/solver.ts';
import { drillButton } from '../drills/actions.ts';
import { MOVES, STANDARD, type Position } from '../rules/turn.ts';
import { adviceText, verdictText } from '../view/advice.ts';
import { whyButton } from '../view/board.ts';
import { mistakeList } from '../view/mistakes.ts';
import { quoted } from '../view/recap.ts';
import { moveButtons, statusText } from '../view/table.ts';
import { COACH_COLOUR, SUIT_COLOUR } from '../view/tiles.ts';
import { rulesName } from '../words/names.ts';
import { lossText, sentences } from '../words/phrases.ts';
import { chosenTurns, positionOf, type Tracked } from './battle.ts';
import {
  coachPress,
  endButton,
  excuseButtons,
  tapAction,
  tapButton,
  undoButton,
  type Context,
} from './buttons.ts';
import {
  cardsQuestion,
  choiceItems,
  correctionQuestion,
  lastTurnText,
  suitQuestion,
  turnTitle,
} from './questions.ts';
import { newTap } from './taps.ts';

function newsText(t: Translator, battle: Tracked): string {
  const last = battle.played.at(-1);
  if (!last) return '';
  const verdict = last.forced
    ? t('track-was-forced')
    : isCostly(last) && verdictText(t, last.position, last.move);
  return quoted(lines(lastTurnText(t, battle), verdict));
}

/** Only the best move is coloured, so that it can be found at a glance. */
function playButtons(context: Context, position: Position): Button<GlobalAction>[] {
  const best = MOVES.indexOf(bestMove(position));
  return moveButtons(context, position, (move) => tapAction(context, `play ${move}`))
    .flat()
    .map((button, i) => ({
      ...button,
      label: button.disabled ? context.t('track-no-ego') : button.label,
      style: i === best ? 'primary' : undefined,
    }));
}

function adviceScreen(context: Context, battle: Tracked, position: Position): Screen<GlobalAction> {
  const { t } = context;
  const { decks = [], forced, turnsLeft } = battle;
  const terms = { rules: rulesName(position), turns: position.turns };
  const moves = playButtons(context, position);
  const rarer = [
    tapButton(context, t(forced ? 'track-force.not' : 'track-force'), 'force'),
    ...excuseButtons(context, battle),
    ...choiceItems(context, battle, position, 'turns'),
  ];
  return {
    title: turnTitle(t, battle),
    body: paragraphs(
      newsText(t, battle),
      statusText(context, position, decks.length > 1),
      lines(
        adviceText(t, position),
        small(t(turnsLeft ? 'track-terms' : 'track-terms.unknown', terms)),
        t(forced ? 'track-play.forced' : 'track-play'),
      ),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: [
      moves.slice(0, 2),
      [...moves.slice(2), whyButton(t, coachPress('why'))],
      [undoButton(context), { label: t('track-correct'), action: coachPress('correct') }],
      [
        tapButton(context, t(position.ego === 0 ? 'track-afford' : 'track-afford.not'), 'afford'),
        endButton(context),
      ],
      { placeholder: t('track-turns'), items: rarer },
    ],
  };
}

const lossChart = (t: Translator, { played }: Tracked): Picture => ({
  kind: 'chart',
  description: t('chart-tracked'),
  series: [
    {
      style: 'bars',
      colour: 'red',
      points: played.map(({ turn, cost, forced }) => [turn, forced ? 0 : cost]),
    },
  ],
  top: 1,
});

function reviewScreen(context: Context, battle: Tracked): Screen<GlobalAction> {
  const { t } = context;
  const chosen = chosenTurns(battle);
  const mistakes = chosen.filter(isCostly);
  const mattered = chosen.filter(({ position }) => choiceMatters(position)).length;
  const [right, forced] = [mattered - mistakes.length, battle.played.length - chosen.length];
  const picture =
    mistakes.length > 0 && battle.played.length > 1 ? lossChart(t, battle) : undefined;
  const ego = battle.ego === null ? null : STANDARD.ego;
  return {
    title: t('track-review', { turns: battle.played.length }),
    body: paragraphs(
      sentences(
        t,
        mattered > 0
          ? t('accuracy', { share: t.percent(right / mattered), right, mattered })
          : t('accuracy-none'),
        mistakes.length > 0 &&
          t('review-cost', { cost: lossText(t, sum(mistakes.map(({ cost }) => cost))) }),
        forced > 0 && t('track-review.forced', { forced }),
      ),
      mistakeList(t, mistakes),
      mistakes.length > 0 ? t('track-review.drills') : '',
      picture ? small(picture.description) : '',
    ),
    picture,
    colour: COACH_COLOUR,
    rows: [
      [
        { ...tapButton(context, t('track-new'), newTap(battle.bright, ego)), style: 'primary' },
        drillButton(t, battle.bright),
      ],
      [undoButton(context), ...excuseButtons(context, battle)],
    ],
  };
}

/** The next thing to ask or to say. */
export function trackerScreen(context: Context, battle: Tracked): Screen<GlobalAction> {
  if (battle.ended) return reviewScreen(context, battle);
  if (battle.suits.length > 1) return suitQuestion(context, battle);
  const position = positionOf(battle);
  if (!position) return cardsQuestion(context, battle);
  const [asked] = battle.toAsk;
  return asked
    ? correctionQuestion(context, battle, position, asked)
    : adviceScreen(context, battle, position);
}
