import type { Tool, ToolAnswer } from '../../../core/game.ts';
import { stream } from '../../../core/random.ts';
import type { Button, Screen } from '../../../core/screen.ts';
import { lines } from '../../../core/english.ts';
import { ratingOf } from '../coach/solver.ts';
import { pack, unpack } from '../positions.ts';
import { legalMoves, type Move } from '../rules.ts';
import { answerText } from '../view/advice.ts';
import { COACH_COLOUR, SUIT_COLOUR } from '../view/names.ts';
import { moveButtons, resourcesText, tableText } from '../view/table.ts';
import { kindOf, KINDS, MOST_DUE, tallied, type Drill, type Notebook } from './notebook.ts';
import { findPuzzle, topicOf } from './puzzles.ts';

const NEXT: Button<string> = { label: 'Next position', style: 'primary', action: 'next' };

const titleOf = ({ streak, longest }: Notebook): string =>
  `Drill · ${streak} in a row${longest > streak ? ` (best ${longest})` : ''}`;

function question(notebook: Notebook, drill: Drill, notice?: string): Screen<string> {
  const position = unpack(drill.position);
  return {
    title: titleOf(notebook),
    body: lines(
      notice,
      drill.revisit && '🔁 You missed this one before.',
      '**Which action is best?**',
      resourcesText(position),
      tableText(position),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: moveButtons(position, (move) => `${drill.ticket} ${move}`),
  };
}

function marked(notebook: Notebook, drill: Drill, answer: Move): Screen<string> {
  const position = unpack(drill.position);
  const { correct } = ratingOf(position, answer);
  const kind = correct ? topicOf(position) : kindOf(position, answer);
  const { length } = notebook.due;
  const due = length > 0 ? ` · ${length} to revisit` : '';
  return {
    title: titleOf(notebook),
    body: lines(answerText(position, answer), `-# Topic: ${KINDS[kind]}${due}`),
    colour: COACH_COLOUR,
    rows: [[NEXT]],
  };
}

/** A past mistake comes first, but never the position just seen and never two running. */
function dealDrill({ due, misses, drill: last }: Notebook, seed: string): Drill {
  const rolls = stream(seed, 'drill');
  const ticket = rolls.int(0, 2 ** 31).toString(36);
  const past = last?.revisit ? undefined : due.find((position) => position !== last?.position);
  return { ticket, position: past ?? pack(findPuzzle(misses, rolls)), revisit: past !== undefined };
}

/** An unanswered position is shown again, so that a streak cannot dodge a hard one. */
function ask(notebook: Notebook, seed: string, notice?: string): ToolAnswer<Notebook> {
  const waiting = notebook.drill?.answer ? undefined : notebook.drill;
  const drill = waiting ?? dealDrill(notebook, seed);
  return { ok: true, screen: question(notebook, drill, notice), notebook: { ...notebook, drill } };
}

function scored(notebook: Notebook, drill: Drill, answer: Move): Notebook {
  const position = unpack(drill.position);
  const others = notebook.due.filter((due) => due !== drill.position);
  const answered = { ...notebook, drill: { ...drill, answer } };
  if (!ratingOf(position, answer).correct) {
    const due = [...others.slice(0, MOST_DUE - 1), drill.position];
    const misses = tallied(notebook.misses, kindOf(position, answer), 1);
    return { ...answered, streak: 0, due, misses };
  }
  const streak = notebook.streak + 1;
  const misses = tallied(notebook.misses, topicOf(position), -1);
  return { ...answered, streak, longest: Math.max(streak, notebook.longest), due: others, misses };
}

function press(action: string, notebook: Notebook, seed: string): ToolAnswer<Notebook> {
  if (action === NEXT.action) return ask(notebook, seed);
  const { drill } = notebook;
  const move = drill && moveFor(drill, action);
  if (!move) return ask(notebook, seed, '-# That was an earlier position, so it did not count.');
  if (drill.answer) return { ok: true, screen: marked(notebook, drill, drill.answer) };
  const after = scored(notebook, drill, move);
  return { ok: true, screen: marked(after, drill, move), notebook: after };
}

const moveFor = ({ ticket, position }: Drill, action: string): Move | undefined =>
  legalMoves(unpack(position)).find((move) => action === `${ticket} ${move}`);

export const drillTool: Tool<Notebook> = {
  name: 'drill',
  description: 'Practise tricky Ishmael positions, your own past mistakes among them',
  options: [],
  open: (_options, notebook, seed) => ask(notebook, seed),
  press,
};
