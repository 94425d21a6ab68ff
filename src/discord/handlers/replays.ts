import type { Button } from '../../core/screen.ts';
import { refuseSpoiler } from '../../sessions/records/dailies.ts';
import { Refusal } from '../../sessions/refusal.ts';
import { gameNumber, getSession, movesOf, loadGame } from '../../sessions/playing/session.ts';
import { footerOf } from '../board.ts';
import { today, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { present } from '../present.ts';

const LEAP = 10;

function stepper(session: number, step: number, last: number): Button<Control>[][] {
  const to = (target: number, face: Partial<Button<Control>>): Button<Control> => {
    const count = Math.max(0, Math.min(last, target));
    return { ...face, disabled: count === step, action: control('step', { session, count }) };
  };
  const leap = (by: number): Button<Control> =>
    to(step + by, { label: by > 0 ? `+${by}` : `−${-by}` });
  const leaps = [LEAP, 5 * LEAP].filter((size) => last >= 2 * size);
  const rows = [
    [
      to(0, { label: 'Start' }),
      to(step - 1, { label: 'Back' }),
      to(step + 1, { label: 'Next', style: 'primary' }),
      to(last, { label: 'End' }),
    ],
    [...leaps.toReversed().map((size) => leap(-size)), ...leaps.map(leap)],
  ];
  return rows.filter((row) => row.length > 0);
}

const replayAt =
  (to: 'private' | 'update'): Press =>
  async (call, pressed) => {
    const { db, openings, workers } = call.store;
    const { session, game } = loadGame(getSession(db, pressed.session));
    if (session.status === 'live') throw new Refusal('That game is not finished yet.');
    refuseSpoiler(db, call.player.id, session, today(call));
    const moves = movesOf(db, session);
    const step = to === 'private' ? 0 : Math.min(pressed.count, moves.length);

    // In a worker, because a late step of a long run replays hundreds of moves.
    call.mayTakeLong(to);
    const { seed, options } = session;
    const opening = await openings.of(call.player.id, game, { seed, options });
    const page = await workers.run(call.player.id, 'viewAfter', {
      game: game.id,
      opening,
      moves: moves.slice(0, step),
      hinted: session.hinted,
    });
    const message = present({
      ...page,
      author: `Replay of ${session.name}'s game · move ${step} of ${moves.length}`,
      footer: `${footerOf(session)}\nGame number: ${gameNumber(session)}`,
      rows: stepper(session.id, step, moves.length),
    });
    return { to, message };
  };

export const REPLAYING = { replay: replayAt('private'), step: replayAt('update') };
