import { stateAfter } from '../../sessions/workers/past.ts';
import type { Button } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { plainViewing } from '../../engine/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { gameNumber, loadGame, movesOf } from '../../sessions/session.ts';
import { refuseSpoiler } from '../../sessions/records/dailies.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { userError } from '../../sessions/user-error.ts';
import { displayOf, playerName, today, type Handler } from '../../discord/context.ts';
import { control, type CustomId } from '../../discord/custom-id.ts';
import { seedAndCode } from '../../discord/board/footer.ts';
import { isolated, plainMessage, render } from '../../discord/render.ts';
import { card, subjectOf } from './card.ts';

const LEAP = 10;

function stepper(t: Translator, session: number, step: number, last: number): Button<CustomId>[][] {
  const to = (target: number, face: Partial<Button<CustomId>>): Button<CustomId> => {
    const count = Math.max(0, Math.min(last, target));
    return { ...face, disabled: count === step, action: control('step', { session, count }) };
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
  return rows.filter((row) => row.length > 0);
}

const replayAt =
  (to: 'private' | 'update'): Handler =>
  async (context, pressed) => {
    const { t } = context;
    const { db, writer } = context.services;
    const subject = subjectOf(context, pressed.session);
    if (!subject.session) {
      return {
        to: 'update',
        message: await card(context, subject),
        followUp: { to: 'private', message: plainMessage(t('replay-gone')) },
      };
    }
    const loaded = loadGame(subject.session);
    const { session, game } = loaded;
    if (session.endedAt === null) throw userError('replay-unfinished');
    refuseSpoiler(db, context.player.id, session, today(context));
    const moves = movesOf(db, session);
    const step = to === 'private' ? 0 : Math.min(pressed.count, moves.length);

    context.mayTakeLong(to);
    const state = await stateAfter(
      context.services,
      context.player.id,
      game,
      session,
      moves.slice(0, step),
    );
    await writer.write(() => {
      rememberPlayer(db, context.player, context.guild);
      noteAssistance(db, context.player.id, session);
    });
    const { t: gameWords, tileset } = displayOf(context, game);
    const message = render({
      ...game.view.board(state, {
        ...plainViewing(gameWords, tileset),
        assisted: session.assisted,
        replaying: true,
      }),
      author: t('replay-of', {
        name: isolated(playerName(context, session)),
        step,
        steps: moves.length,
      }),
      footer: lines(seedAndCode(t, loaded), t('game-number', { number: gameNumber(session) })),
      rows: stepper(t, session.id, step, moves.length),
    });
    return { to, message };
  };

export const REPLAYING = { replay: replayAt('private'), step: replayAt('update') };
