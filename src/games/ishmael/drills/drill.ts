import type { Tool, ToolAnswer, ToolCall } from '../../../core/extras.ts';
import { stream } from '../../../core/random.ts';
import type { Button, Errand, Screen } from '../../../core/screen.ts';
import { lines, small } from '../../../core/text.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { ratingOf } from '../coach/solver.ts';
import { RULES_OPTION } from '../rules/editions.ts';
import { pack, unpack } from '../rules/positions.ts';
import { ruledBy, rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import { legalMoves, type Move, type Position } from '../rules/turn.ts';
import { answerText } from '../view/advice.ts';
import { moveButtons, resourcesText, tableText } from '../view/table.ts';
import { COACH_COLOUR, SUIT_COLOUR } from '../view/tiles.ts';
import { drillErrand, NEXT, pressing } from './errands.ts';
import { noteAnswer, type Book, type Drill, type Notebook } from './notebook.ts';
import { findPuzzle, pickTheme, topicOf } from './puzzles.ts';
import { themeOf, THEMES, type Theme } from './themes.ts';

type Call = ToolCall<Notebook>;

const titleOf = (words: Words, { streak, longest }: Book): string =>
  words.say(longest > streak ? 'drill-title-best' : 'drill-title', { streak, longest });

function question(call: Call, book: Book, drill: Drill, notice?: string): Screen<Errand> {
  const { words } = call;
  const position = unpack(drill.position);
  return {
    title: titleOf(words, book),
    body: lines(
      notice,
      drill.revisit && words.say('drill-revisit'),
      words.say('drill-question'),
      resourcesText(words, position),
      tableText(call, position),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: moveButtons(call, position, (move) => pressing(position, drill.ticket, move)),
  };
}

const themeTested = (position: Position, answer: Move): Theme =>
  ratingOf(position, answer).correct ? topicOf(position) : themeOf(position, answer);

function marked(call: Call, book: Book, drill: Drill, answer: Move): Screen<Errand> {
  const { words } = call;
  const position = unpack(drill.position);
  const topic = words.say('drill-topic', {
    theme: phrase(`theme-${themeTested(position, answer)}`),
    due: book.due.length,
  });
  const [cards, others] = moveButtons(call, position, (move) =>
    pressing(position, drill.ticket, move),
  );
  const greyed = (buttons: Button<Errand>[]): Button<Errand>[] =>
    buttons.map((button) => ({ ...button, disabled: true }));
  return {
    title: titleOf(words, book),
    body: lines(answerText(call, position, answer), small(topic)),
    colour: COACH_COLOUR,
    // Next is third in its row, where no answer is, so that a double tap neither skips nor answers.
    rows: [
      greyed(cards),
      [
        ...greyed(others),
        {
          label: words.say('drill-next'),
          style: 'primary',
          action: drillErrand(position, drill.focus),
        },
      ],
    ],
  };
}

/** A missed position whose time has come goes first, but never two running. */
function drawDrill(
  { due, misses, answered, drill: last }: Book,
  ruled: Ruled,
  seed: string,
  focus?: Theme,
): Drill {
  const rolls = stream(seed, 'drill');
  const ticket = rolls.int(0, 2 ** 31).toString(36);
  const ready = due.filter(
    ({ at, position }) => at <= answered && (!focus || topicOf(unpack(position)) === focus),
  );
  const past = last?.revisit ? undefined : ready.toSorted((a, b) => a.at - b.at)[0]?.position;
  return {
    ticket,
    position: past ?? pack(findPuzzle(ruled, focus ?? pickTheme(misses, rolls), rolls)),
    revisit: past !== undefined,
    focus,
  };
}

/** An unanswered position is shown again, so that a streak cannot dodge a hard one. */
function ask(call: Call, ruled: Ruled, theme: unknown, notice?: string): ToolAnswer<Notebook> {
  const { notebook, seed } = call;
  const book = notebook[rulesetIdOf(ruled)];
  const focus = THEMES.find((each) => each === theme);
  const drill =
    book.drill && !book.drill.answer
      ? { ...book.drill, focus: focus ?? book.drill.focus }
      : drawDrill(book, ruled, seed, focus);
  return {
    ok: true,
    screen: question(call, book, drill, notice),
    notebook: { ...notebook, [rulesetIdOf(ruled)]: { ...book, drill } },
  };
}

function press(text: string, call: Call): ToolAnswer<Notebook> {
  const { notebook, words } = call;
  const parts = text.split(' ');
  const ruled = ruledBy(parts[0]);
  const [ticket, chosen] = parts.slice(ruled.rules ? 1 : 0);
  if (ticket === NEXT) return ask(call, ruled, chosen);
  const book = notebook[rulesetIdOf(ruled)];
  const { drill } = book;
  const position = drill && drill.ticket === ticket ? unpack(drill.position) : undefined;
  const move = position && legalMoves(position).find((legal) => legal === chosen);
  if (!drill || !move) return ask(call, ruled, undefined, small(words.say('drill-stale')));
  if (drill.answer) return { ok: true, screen: marked(call, book, drill, drill.answer) };
  const after = noteAnswer(
    book,
    drill,
    move,
    themeTested(position, move),
    ratingOf(position, move).correct,
  );
  return {
    ok: true,
    screen: marked(call, after, drill, move),
    notebook: { ...notebook, [rulesetIdOf(ruled)]: after },
  };
}

export const drillTool: Tool<Notebook> = {
  name: 'drill',
  description: phrase('drill-description'),
  options: [
    RULES_OPTION,
    {
      name: 'theme',
      description: phrase('drill-theme'),
      kind: 'choice',
      choices: THEMES.map((value) => ({ value, label: phrase(`theme-${value}`) })),
    },
  ],
  open: ({ rules, theme }, call) => ask(call, ruledBy(rules), theme),
  press,
};
