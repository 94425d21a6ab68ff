import { displayOf, namesOf, playerName } from '../../discord/audience.ts';
import { codeLine, originOf } from '../../discord/board/board.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { render, type Message } from '../../discord/render.ts';
import { plainText } from '../../discord/user-text.ts';
import { at } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../engine/text.ts';
import { plainViewing } from '../../engine/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { movesOf } from '../../sessions/load.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { gameNumber, type Session } from '../../sessions/session.ts';
import { statesAt } from '../../sessions/workers/past.ts';

const LEAPS = [10, 50];

function stepper(t: Translator, session: number, step: number, last: number): Button<CustomId>[][] {
  const to = (target: number, label: string): Button<CustomId> => {
    const count = Math.max(0, Math.min(last, target));
    return { label, disabled: count === step, action: customId('step', { session, count }) };
  };
  return [
    [to(step - 1, t('replay-back')), { ...to(step + 1, t('replay-next')), style: 'primary' }],
    ...LEAPS.filter((steps) => last >= 2 * steps).map((steps) => [
      to(step - steps, t('replay-leap-back', { steps })),
      to(step + steps, t('replay-leap-on', { steps })),
    ]),
    [to(0, t('replay-start')), to(last, t('replay-end'))],
  ];
}

async function headingOf(context: Context, session: Session): Promise<string> {
  const { t, player, guild } = context;
  if (session.mode.shared) return t('replay-of-party');
  // Only the server that it was played in can say whether its player has left.
  const name =
    session.player !== player.id && session.guild === guild
      ? (await namesOf(context, [session.player]))(session.player)
      : playerName(context, session);
  return t('replay-of', { name: plainText(name) });
}

/** A finished game's board after `asked` of its moves, or after the last. */
export async function replayPage(
  context: Context,
  session: Session,
  asked: number,
): Promise<Message> {
  const { t, services, player } = context;
  const game = gameById(session.game);
  const moves = movesOf(services.db, session);
  const [step, steps] = [Math.min(asked, moves.length), moves.length];
  const [{ state, before }, heading] = await Promise.all([
    statesAt(services, player.id, session, step),
    headingOf(context, session),
  ]);
  const display = displayOf(context, game);
  const screen = game.view.board(state, {
    ...plainViewing(display.t, display.tileset),
    assisted: session.assisted,
    replaying: true,
  });
  const note = step > 0 ? game.view.replayNote?.(before, at(moves, step - 1), display) : undefined;
  const about = lines(
    originOf(context, session),
    codeLine(context, session),
    t('replay-number', { number: gameNumber(session) }),
  );
  return render({
    ...screen,
    body: paragraphs(note ?? '', screen.body),
    author: dotted(heading, t('replay-step', { step, steps })),
    // Left off the steps between, where it would part the board from its buttons.
    footer: step === 0 || step === steps ? about : undefined,
    rows: stepper(t, session.id, step, steps),
  });
}
