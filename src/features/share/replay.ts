import { displayOf, playerName } from '../../discord/audience.ts';
import { codeLine, originOf } from '../../discord/board/board.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { plainMessage, render } from '../../discord/render.ts';
import type { Reply } from '../../discord/reply.ts';
import { plainText } from '../../discord/user-text.ts';
import { at } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { lines, paragraphs } from '../../engine/text.ts';
import { plainViewing } from '../../engine/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { movesOf } from '../../sessions/load.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { refuseSpoiler } from '../../sessions/records/dailies.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { gameNumber } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import { statesAt } from '../../sessions/workers/past.ts';
import { card, subjectOf } from './card.ts';

const LEAP = 10;

function stepper(t: Translator, session: number, step: number, last: number): Button<CustomId>[][] {
  const to = (target: number, face: Partial<Button<CustomId>>): Button<CustomId> => {
    const count = Math.max(0, Math.min(last, target));
    return { ...face, disabled: count === step, action: customId('step', { session, count }) };
  };
  const leap = (by: number): Button<CustomId> =>
    to(step + by, { label: by > 0 ? `+${by}` : `−${-by}` });
  const leaps = [LEAP, 5 * LEAP].filter((size) => last >= 2 * size);
  const rows = [
    [
      to(0, { label: t('replay-start') }),
      to(step - 1, { label: t('replay-back') }),
      to(step + 1, { label: t('replay-next'), style: 'primary' }),
      to(last, { label: t('replay-end') }),
    ],
    [...leaps.toReversed().map((size) => leap(-size)), ...leaps.map(leap)],
  ];
  return rows;
}

async function replayAt(
  context: Context,
  id: number,
  asked: number,
  to: 'private' | 'update',
): Promise<Reply> {
  const { t, services, player } = context;
  const { db, writer } = services;
  const subject = subjectOf(context, id);
  const { session, game } = subject;
  if (!session) {
    return {
      to: 'update',
      message: await card(context, subject),
      followUp: { to: 'private', message: plainMessage(t('replay-gone')) },
    };
  }
  if (session.endedAt === null) throw userError('replay-unfinished');
  refuseSpoiler(services, player.id, session);
  const moves = movesOf(db, session);
  const step = Math.min(asked, moves.length);

  context.mayTakeLong(to);
  const { state, before } = await statesAt(services, player.id, session, step);
  await writer.write(() => {
    rememberPlayer(db, player, context.guild);
    noteAssistance(db, player.id, session);
  });
  const display = displayOf(context, game);
  const screen = game.view.board(state, {
    ...plainViewing(display.t, display.tileset),
    assisted: session.assisted,
    replaying: true,
  });
  const note = step > 0 ? game.view.replayNote?.(before, at(moves, step - 1), display) : undefined;
  const message = render({
    ...screen,
    body: paragraphs(note ?? '', screen.body),
    author: t('replay-of', {
      name: plainText(playerName(context, session)),
      step,
      steps: moves.length,
    }),
    footer: lines(
      originOf(context, session),
      codeLine(context, session),
      t('game-number', { number: gameNumber(session) }),
    ),
    rows: stepper(t, session.id, step, moves.length),
  });
  return { to, message };
}

/** The custom id's text is the step to open at, if that is not the start. */
export const openReplay: Handler = (context, { session, text }) =>
  replayAt(context, session, Number(text) || 0, 'private');

export const stepReplay: Handler = (context, { session, count }) =>
  replayAt(context, session, count, 'update');
