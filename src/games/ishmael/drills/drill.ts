import type { Tool, ToolAnswer, ToolCall } from '../../../core/extras.ts';
import { stream } from '../../../core/random.ts';
import type { Errand, Screen } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { ratingOf } from '../coach/solver.ts';
import { pack, unpack } from '../rules/positions.ts';
import { legalMoves, type Move } from '../rules/turn.ts';
import { answerText } from '../view/advice.ts';
import { COACH_COLOUR, SUIT_COLOUR } from '../view/names.ts';
import { moveButtons, resourcesText, tableText } from '../view/table.ts';
import { kindOf, MOST_DUE, tallied, type Drill, type Notebook } from './notebook.ts';
import { findPuzzle, topicOf } from './puzzles.ts';

const NEXT = 'next';

const pressing = (press: string): Errand => ({ kind: 'tool', tool: 'drill', press });

const titleOf = (words: Words, { streak, longest }: Notebook): string =>
  words.say(longest > streak ? 'drill-title-best' : 'drill-title', { streak, longest });

function question(words: Words, notebook: Notebook, drill: Drill, notice?: string): Screen<Errand> {
  const position = unpack(drill.position);
  return {
    title: titleOf(words, notebook),
    body: lines(
      notice,
      drill.revisit && words.say('drill-revisit'),
      words.say('drill-question'),
      resourcesText(words, position),
      tableText(words, position),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: moveButtons(words, position, (move) => pressing(`${drill.ticket} ${move}`)),
  };
}

function marked(words: Words, notebook: Notebook, drill: Drill, answer: Move): Screen<Errand> {
  const position = unpack(drill.position);
  const { correct } = ratingOf(position, answer);
  const theme = phrase(`theme-${correct ? topicOf(position) : kindOf(position, answer)}`);
  const topic = words.say('drill-topic', { theme, due: notebook.due.length });
  return {
    title: titleOf(words, notebook),
    body: lines(answerText(words, position, answer), `-# ${topic}`),
    colour: COACH_COLOUR,
    rows: [[{ label: words.say('drill-next'), style: 'primary', action: pressing(NEXT) }]],
  };
}

/** A past mistake comes first, but never the position just seen and never two running. */
function drawDrill({ due, misses, drill: last }: Notebook, seed: string): Drill {
  const rolls = stream(seed, 'drill');
  const ticket = rolls.int(0, 2 ** 31).toString(36);
  const past = last?.revisit ? undefined : due.find((position) => position !== last?.position);
  return { ticket, position: past ?? pack(findPuzzle(misses, rolls)), revisit: past !== undefined };
}

/** An unanswered position is shown again, so that a streak cannot dodge a hard one. */
function ask({ notebook, seed, words }: ToolCall<Notebook>, notice?: string): ToolAnswer<Notebook> {
  const waiting = notebook.drill?.answer ? undefined : notebook.drill;
  const drill = waiting ?? drawDrill(notebook, seed);
  return { ok: true, screen: question(words, notebook, drill, notice), notebook: { ...notebook, drill } };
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

function press(action: string, call: ToolCall<Notebook>): ToolAnswer<Notebook> {
  const { notebook, words } = call;
  if (action === NEXT) return ask(call);
  const { drill } = notebook;
  const move = drill && moveFor(drill, action);
  if (!move) return ask(call, `-# ${words.say('drill-stale')}`);
  if (drill.answer) return { ok: true, screen: marked(words, notebook, drill, drill.answer) };
  const after = scored(notebook, drill, move);
  return { ok: true, screen: marked(words, after, drill, move), notebook: after };
}

const moveFor = ({ ticket, position }: Drill, action: string): Move | undefined =>
  legalMoves(unpack(position)).find((move) => action === `${ticket} ${move}`);

export const drillTool: Tool<Notebook> = {
  name: 'drill',
  description: phrase('drill-description'),
  options: [],
  open: (_options, call) => ask(call),
  press,
};
