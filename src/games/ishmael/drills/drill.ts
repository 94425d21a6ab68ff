import type { Tool, ToolReply, ToolContext } from '../../../engine/extras.ts';
import { stream } from '../../../engine/random.ts';
import type { Button, GlobalAction, Screen } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { ratingOf } from '../coach/solver.ts';
import { RULES_OPTION } from '../rules/editions.ts';
import { pack, unpack } from '../rules/positions.ts';
import { ruledBy, rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import { legalMoves, type Move, type Position } from '../rules/turn.ts';
import { answerText } from '../view/advice.ts';
import { moveButtons, resourcesText, tableText } from '../view/table.ts';
import { COACH_COLOUR, SUIT_COLOUR } from '../view/tiles.ts';
import { drillAction, NEXT, pressing } from './actions.ts';
import { noteAnswer, type Book, type Drill, type PlayerData } from './player-data.ts';
import { findPuzzle, pickTheme, topicOf } from './puzzles.ts';
import { themeOf, THEMES, type Theme } from './themes.ts';

type Context = ToolContext<PlayerData>;

const titleOf = (t: Translator, { streak, longest }: Book): string =>
  t(longest > streak ? 'drill-title-best' : 'drill-title', { streak, longest });

function question(
  context: Context,
  book: Book,
  drill: Drill,
  notice?: string,
): Screen<GlobalAction> {
  const { t } = context;
  const position = unpack(drill.position);
  return {
    title: titleOf(t, book),
    body: lines(
      notice,
      drill.revisit && t('drill-revisit'),
      t('drill-question'),
      resourcesText(t, position),
      tableText(context, position),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: moveButtons(context, position, (move) => pressing(position, drill.ticket, move)),
  };
}

const themeTested = (position: Position, answer: Move): Theme =>
  ratingOf(position, answer).correct ? topicOf(position) : themeOf(position, answer);

function marked(context: Context, book: Book, drill: Drill, answer: Move): Screen<GlobalAction> {
  const { t } = context;
  const position = unpack(drill.position);
  const topic = t('drill-topic', {
    theme: msg(`theme-${themeTested(position, answer)}`),
    due: book.due.length,
  });
  const [cards, others] = moveButtons(context, position, (move) =>
    pressing(position, drill.ticket, move),
  );
  const greyed = (buttons: Button<GlobalAction>[]): Button<GlobalAction>[] =>
    buttons.map((button) => ({ ...button, disabled: true }));
  return {
    title: titleOf(t, book),
    body: lines(answerText(context, position, answer), small(topic)),
    colour: COACH_COLOUR,
    // Next is third in its row, where no answer is, so that a double tap neither skips nor answers.
    rows: [
      greyed(cards),
      [
        ...greyed(others),
        {
          label: t('drill-next'),
          style: 'primary',
          action: drillAction(position, drill.focus),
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
function ask(
  context: Context,
  ruled: Ruled,
  theme: unknown,
  notice?: string,
): ToolReply<PlayerData> {
  const { playerData, seed } = context;
  const book = playerData[rulesetIdOf(ruled)];
  const focus = THEMES.find((each) => each === theme);
  const drill =
    book.drill && !book.drill.answer
      ? { ...book.drill, focus: focus ?? book.drill.focus }
      : drawDrill(book, ruled, seed, focus);
  return {
    ok: true,
    screen: question(context, book, drill, notice),
    playerData: { ...playerData, [rulesetIdOf(ruled)]: { ...book, drill } },
  };
}

function press(text: string, context: Context): ToolReply<PlayerData> {
  const { playerData, t } = context;
  const parts = text.split(' ');
  const ruled = ruledBy(parts[0]);
  const [ticket, chosen] = parts.slice(ruled.rules ? 1 : 0);
  if (ticket === NEXT) return ask(context, ruled, chosen);
  const book = playerData[rulesetIdOf(ruled)];
  const { drill } = book;
  const position = drill && drill.ticket === ticket ? unpack(drill.position) : undefined;
  const move = position && legalMoves(position).find((legal) => legal === chosen);
  if (!drill || !move) return ask(context, ruled, undefined, small(t('drill-stale')));
  if (drill.answer) return { ok: true, screen: marked(context, book, drill, drill.answer) };
  const after = noteAnswer(
    book,
    drill,
    move,
    themeTested(position, move),
    ratingOf(position, move).correct,
  );
  return {
    ok: true,
    screen: marked(context, after, drill, move),
    playerData: { ...playerData, [rulesetIdOf(ruled)]: after },
  };
}

export const drillTool: Tool<PlayerData> = {
  name: 'drill',
  description: msg('drill-description'),
  options: [
    RULES_OPTION,
    {
      name: 'theme',
      description: msg('drill-theme'),
      kind: 'choice',
      choices: THEMES.map((value) => ({ value, label: msg(`theme-${value}`) })),
    },
  ],
  open: ({ rules, theme }, context) => ask(context, ruledBy(rules), theme),
  press,
};
