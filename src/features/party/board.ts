import { gameTranslator } from '../../discord/audience.ts';
import { actionId, onBoard, rowsFor } from '../../discord/board/actions.ts';
import { codeLine, viewingOf, withStory } from '../../discord/board/board.ts';
import { boardButton, endingRows, rulesButton } from '../../discord/board/buttons.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Audience, Context } from '../../discord/feature.ts';
import { render, type Message, type Rows } from '../../discord/render.ts';
import { seedText } from '../../discord/seed-text.ts';
import { shortened } from '../../discord/user-text.ts';
import { mapButtons, type Board, type Button } from '../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../engine/text.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import { bucketOf } from '../../sessions/seeds/setups.ts';
import { creditsOf } from './credits.ts';
import { ENDING, leadingMove, tallyOf, votesNeeded, type Backing } from './votes.ts';

const MOST_MOVES_LISTED = 5;
const MOST_ROWS = 5;
const MOST_BUTTONS = 5;
const LONGEST_LABEL = 80;

export const moveName = (audience: Audience, { game, state }: LoadedGame, move: string): string =>
  game.view.moveName(state, move, gameTranslator(audience, game));

function tallyText(audience: Audience, loaded: LoadedGame, tally: Backing[]): string {
  const { t } = audience;
  const { session } = loaded;
  const moves = tally.filter(({ move }) => move !== ENDING);
  const ending = tally.find(({ move }) => move === ENDING);
  const lineOf = ({ move, votes }: Backing): string => {
    const needed = votesNeeded(session, move);
    return move === ENDING
      ? t('party-ending-votes', { votes, needed })
      : t('party-move-votes', { move: moveName(audience, loaded, move), votes, needed });
  };
  const more = moves.length - MOST_MOVES_LISTED;
  return lines(
    moves.length === 0 && t('party-idle', { votes: votesNeeded(session) }),
    ...moves.slice(0, MOST_MOVES_LISTED).map(lineOf),
    more > 0 && t('party-more-moves', { more }),
    ending && lineOf(ending),
  );
}

/** They are there only while a vote is waiting. */
function votingButtons(
  audience: Audience,
  loaded: LoadedGame,
  tally: Backing[],
): Button<CustomId>[] {
  if (tally.length === 0) return [];
  const { t } = audience;
  const { session } = loaded;
  const withdraw = { label: t('party-withdraw'), action: onBoard(session, 'withdraw') };
  const leading = leadingMove(tally);
  if (leading === undefined) return [withdraw];
  const label = t('party-agree', { move: moveName(audience, loaded, leading) });
  return [
    { label: shortened(label, LONGEST_LABEL), action: onBoard(session, 'move', leading) },
    withdraw,
  ];
}

function liveRows(audience: Audience, loaded: LoadedGame, screen: Board, tally: Backing[]): Rows {
  const { t } = audience;
  const { session } = loaded;
  const voting = votingButtons(audience, loaded, tally);
  const others = [
    { label: t('party-stalled'), action: onBoard(session, 'quit') },
    ...mapButtons(screen.beside ?? [], (action) => actionId(session, action)),
    rulesButton(t, session),
    boardButton(t, session, 'code'),
  ];
  const rows = rowsFor(session, screen.rows);
  // With one row left, Code and then Rules make way for the voting buttons.
  return rows.length + 2 <= MOST_ROWS
    ? [...rows, voting, others]
    : [...rows, [...voting, ...others].slice(0, MOST_BUTTONS)];
}

/** One board for the whole channel, so in the server's language. It does not name its starter. */
export function partyBoard(asking: Context, loaded: LoadedGame, focus = ''): Message {
  const context = asking.forAll();
  const { t, services } = context;
  const { session, game, state } = loaded;
  const viewing = viewingOf(context, loaded, focus);
  const author = dotted(
    t('party-name'),
    session.setup !== null &&
      bucketOf(game, session) !== null &&
      seedText(context, session.setup.seed),
  );

  if (session.status === 'live') {
    const screen = game.view.board(state, viewing);
    const tally = tallyOf(services.db, session);
    const body = paragraphs(tallyText(context, loaded, tally), screen.body);
    return render({ ...screen, author, body, rows: liveRows(context, loaded, screen, tally) });
  }

  const ending = (credits: string, story?: unknown): Message => {
    const screen = game.view.board(state, { ...viewing, story });
    return render({
      ...screen,
      author,
      body: paragraphs(viewing.givenUp ? t('party-ended') : '', credits, screen.body),
      footer: codeLine(context, session),
      rows: endingRows(context, session, screen),
    });
  };
  return {
    ...ending(''),
    async fuller() {
      const credits = await creditsOf(context, loaded);
      const credited = withStory(context, session, (story) => ending(credits, story));
      return credited.fuller?.() ?? credited;
    },
  };
}
