import { evenChunks } from '../../../core/lists.ts';
import type { Action, Button, Screen } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { par } from '../coach/solver.ts';
import { isOver, MARKS, marksOf, turnOf, type Battle, type Mistake } from '../rules/battle.ts';
import { unpack } from '../rules/positions.ts';
import { accuracyOf, isFlawless } from '../rules/result.ts';
import { legalMoves } from '../rules/turn.ts';
import { amount, moveName } from '../words/names.ts';
import { answerText } from './advice.ts';
import { assistedText, budgetButton } from './board.ts';
import { THUMB_TOPIC } from './help.ts';
import { COACH_COLOUR, MARK_EMOJI, SUIT_COLOUR } from './names.ts';
import { recapText } from './recap.ts';
import { moveButtons, resourcesText, summaryText, tableText } from './table.ts';

const MISTAKES_SHOWN = 3;
const MARKS_A_ROW = 9;

const MARK_NAMES = { '-': 'equal', b: 'best', s: 'slip', x: 'blunder' };

const aside = (topic: string): Action => ({ kind: 'aside', topic });

const mistakeTurn = (battle: Battle, { position }: Mistake): number =>
  turnOf(battle, unpack(position));

/** Luck takes up the rounding, so that the sum on the screen adds up. */
function sumText(words: Words, { turns, budget, hits, cost, luck }: Battle): string {
  const exact = par(turns, budget);
  const [expected, lost] = [exact.toFixed(2), cost.toFixed(2)];
  const rounding = exact - Number(expected) - (cost - Number(lost));
  const shown = Math.round((luck + rounding) * 100) / 100;
  const args = {
    par: expected,
    lost,
    sign: shown < 0 ? '−' : '+',
    luck: Math.abs(shown).toFixed(2),
  };
  return lines(`### ${words.say('hits', { hits })}`, words.say('review-sum', args));
}

function accuracyText(words: Words, battle: Battle, assisted: boolean): string {
  const { right, mattered, share } = accuracyOf(battle);
  if (mattered === 0) return words.say('accuracy-none');
  const args = { share: words.percent(share), right, mattered };
  return words.say(isFlawless(battle, assisted) ? 'accuracy-flawless' : 'accuracy', args);
}

function skillText(words: Words, battle: Battle, assisted: boolean): string {
  const marks = marksOf(battle);
  const rows = evenChunks(marks, MARKS_A_ROW);
  const legend = MARKS.filter((mark) => marks.includes(mark)).map(
    (mark) => `${MARK_EMOJI[mark]} ${words.say(`mark-${MARK_NAMES[mark]}`)}`,
  );
  return lines(
    ...rows.map((row) => row.map((mark) => MARK_EMOJI[mark]).join('')),
    accuracyText(words, battle, assisted),
    `-# ${legend.join(' ')}`,
  );
}

function mistakeText(words: Words, battle: Battle, mistake: Mistake): string {
  const position = unpack(mistake.position);
  const played = moveName(position, mistake.move);
  return lines(
    words.say('mistake', {
      turn: turnOf(battle, position),
      move: played,
      cost: amount(mistake.cost),
    }),
    summaryText(words, position),
  );
}

function retryButton(words: Words, battle: Battle, mistake: Mistake): Button {
  const turn = mistakeTurn(battle, mistake);
  return { label: words.say('retry-button', { turn }), action: aside(`retry ${turn}`) };
}

export function review(battle: Battle, viewing: Viewing): Screen {
  const { words } = viewing;
  const thumb = { label: words.say('thumb-title'), emoji: '👍', action: aside(THUMB_TOPIC) };
  const shown = battle.mistakes.slice(0, MISTAKES_SHOWN);
  const mistakes = shown.map((mistake) => mistakeText(words, battle, mistake));
  const retries = shown.map((mistake) => retryButton(words, battle, mistake));
  const budget =
    battle.budget === null && viewing.mode === 'solo' ? [budgetButton(words, battle)] : [];
  return {
    title: words.say('review-title', { hits: battle.hits, turns: battle.turns }),
    body: lines(
      assistedText(battle, viewing),
      battle.last && recapText(words, battle, battle.last),
      sumText(words, battle),
      '',
      skillText(words, battle, viewing.assisted),
      shown.length > 0 &&
        `### ${words.say('mistakes', { count: shown.length })}\n${mistakes.join('\n\n')}`,
    ),
    colour: COACH_COLOUR,
    rows: [[...retries, thumb, ...budget]],
  };
}

/** `retry 4` asks turn 4 again, and `retry 4 defend` marks an answer. */
export function retry(words: Words, battle: Battle, topic: string): Screen | undefined {
  const [, turn, answer] = /^retry (\d+)(?: (\w+))?$/.exec(topic) ?? [];
  const index = battle.mistakes.findIndex((each) => `${mistakeTurn(battle, each)}` === turn);
  const [mistake, following] = [battle.mistakes[index], battle.mistakes[index + 1]];
  if (!isOver(battle) || !mistake) return undefined;
  const position = unpack(mistake.position);
  const number = turnOf(battle, position);
  const title = words.say('retry-title', { turn: number });
  if (answer === undefined) {
    const played = words.say('retry-question', { move: moveName(position, mistake.move) });
    return {
      title,
      body: lines(played, resourcesText(words, position), tableText(words, position)),
      colour: SUIT_COLOUR[position.suit],
      rows: moveButtons(words, position, (move) => aside(`retry ${number} ${move}`)),
    };
  }
  const move = legalMoves(position).find((legal) => legal === answer);
  if (!move) return undefined;
  const rows = following ? [[retryButton(words, battle, following)]] : [];
  return { title, body: answerText(words, position, move), colour: COACH_COLOUR, rows };
}
