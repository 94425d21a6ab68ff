import type { Viewing } from '../../../core/game.ts';
import { evenChunks } from '../../../core/lists.ts';
import type { Action, Button, Screen } from '../../../core/screen.ts';
import { counted, lines, percent } from '../../../core/english.ts';
import { isOver, MARKS, marksOf, turnOf, type Battle, type Mistake } from '../battle.ts';
import { par } from '../coach/solver.ts';
import { unpack } from '../positions.ts';
import { accuracyOf } from '../result.ts';
import { legalMoves } from '../rules.ts';
import { answerText } from './advice.ts';
import { assistedText, budgetButton } from './board.ts';
import { amount, COACH_COLOUR, MARK_EMOJI, moveName, SUIT_COLOUR } from './names.ts';
import { recapText } from './recap.ts';
import { THUMB_TOPIC } from './rulebook.ts';
import { moveButtons, resourcesText, summaryText, tableText } from './table.ts';

const MISTAKES_SHOWN = 3;
const MARKS_A_ROW = 9;

const MARK_NAMES = { '-': 'equal', b: 'best', s: 'slip', x: 'blunder' };

const aside = (topic: string): Action => ({ kind: 'aside', topic });

const THUMB: Button = { label: 'Rules of thumb', emoji: '👍', action: aside(THUMB_TOPIC) };

const mistakeTurn = (battle: Battle, { position }: Mistake): number =>
  turnOf(battle, unpack(position));

/** Luck takes up the rounding, so that the sum on the screen adds up. */
function sumText({ turns, budget, hits, cost, luck }: Battle): string {
  const exact = par(turns, budget);
  const [expected, lost] = [exact.toFixed(2), cost.toFixed(2)];
  const rounding = exact - Number(expected) - (cost - Number(lost));
  const shown = Math.round((luck + rounding) * 100) / 100;
  const chance = `${shown < 0 ? '−' : '+'} luck ${Math.abs(shown).toFixed(2)}`;
  return lines(`### ${counted(hits, 'hit')}`, `= par ${expected} − mistakes ${lost} ${chance}`);
}

function accuracyText(battle: Battle): string {
  const { right, mattered, share } = accuracyOf(battle);
  if (mattered === 0) return 'No choice made a difference in this battle.';
  const note =
    right === mattered ? '🏆 flawless' : `${right} of ${counted(mattered, 'real choice')}`;
  return `**Accuracy ${percent(share)}** · ${note}`;
}

function skillText(battle: Battle): string {
  const marks = marksOf(battle);
  const rows = evenChunks(marks, MARKS_A_ROW);
  const legend = MARKS.filter((mark) => marks.includes(mark)).map(
    (mark) => `${MARK_EMOJI[mark]} ${MARK_NAMES[mark]}`,
  );
  return lines(
    ...rows.map((row) => row.map((mark) => MARK_EMOJI[mark]).join('')),
    accuracyText(battle),
    `-# ${legend.join(' ')}`,
  );
}

function mistakeText(battle: Battle, mistake: Mistake): string {
  const position = unpack(mistake.position);
  const played = moveName(position, mistake.move);
  return lines(
    `**Turn ${turnOf(battle, position)}: ${played} cost ${amount(mistake.cost)} hits**`,
    summaryText(position),
  );
}

function retryButton(battle: Battle, mistake: Mistake): Button {
  const turn = mistakeTurn(battle, mistake);
  return { label: `Try turn ${turn} again`, action: aside(`retry ${turn}`) };
}

export function review(battle: Battle, viewing: Viewing): Screen {
  const shown = battle.mistakes.slice(0, MISTAKES_SHOWN);
  const mistakes = shown.map((mistake) => mistakeText(battle, mistake));
  const retries = shown.map((mistake) => retryButton(battle, mistake));
  const budget = battle.budget === null && !viewing.strict ? [budgetButton(battle)] : [];
  return {
    title: `Ishmael · ${counted(battle.hits, 'hit')} in ${counted(battle.turns, 'turn')}`,
    body: lines(
      assistedText(battle, viewing),
      battle.last && recapText(battle, battle.last),
      sumText(battle),
      '',
      skillText(battle),
      shown.length > 0 &&
        `### Costliest ${shown.length > 1 ? 'mistakes' : 'mistake'}\n${mistakes.join('\n\n')}`,
    ),
    colour: COACH_COLOUR,
    rows: [[...retries, THUMB, ...budget]],
  };
}

/** `retry 4` asks turn 4 again, and `retry 4 defend` marks an answer. */
export function retry(battle: Battle, topic: string): Screen | undefined {
  const [, turn, answer] = /^retry (\d+)(?: (\w+))?$/.exec(topic) ?? [];
  const index = battle.mistakes.findIndex((each) => `${mistakeTurn(battle, each)}` === turn);
  const [mistake, following] = [battle.mistakes[index], battle.mistakes[index + 1]];
  if (!isOver(battle) || !mistake) return undefined;
  const position = unpack(mistake.position);
  const number = turnOf(battle, position);
  const title = `Turn ${number} again`;
  if (answer === undefined) {
    const played = `You chose ${moveName(position, mistake.move)}. What is better?`;
    return {
      title,
      body: lines(played, resourcesText(position), tableText(position)),
      colour: SUIT_COLOUR[position.suit],
      rows: moveButtons(position, (move) => aside(`retry ${number} ${move}`)),
    };
  }
  const move = legalMoves(position).find((legal) => legal === answer);
  if (!move) return undefined;
  const rows = following ? [[retryButton(battle, following)]] : [];
  return { title, body: answerText(position, move), colour: COACH_COLOUR, rows };
}
