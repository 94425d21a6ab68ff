import { stateAfter } from '../../sessions/playing/past.ts';
import type { Button } from '../../core/screen.ts';
import { lines } from '../../core/text.ts';
import { plainViewing } from '../../core/view.ts';
import type { Words } from '../../core/words.ts';
import { gameNumber, loadGame, modeOf, movesOf } from '../../sessions/playing/session.ts';
import { refuseSpoiler } from '../../sessions/records/dailies.ts';
import { noteHelp } from '../../sessions/records/help.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { refusal } from '../../sessions/refusal.ts';
import { displayOf, playerName, today, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { seedAndCode } from '../footer.ts';
import { isolated, plainMessage, present } from '../present.ts';
import { card, subjectOf } from './cards.ts';

const LEAP = 10;

function stepper(words: Words, session: number, step: number, last: number): Button<Control>[][] {
  const to = (target: number, face: Partial<Button<Control>>): Button<Control> => {
    const count = Math.max(0, Math.min(last, target));
    return { ...face, disabled: count === step, action: control('step', { session, count }) };
  };
  const leap = (by: number): Button<Control> =>
    to(step + by, { label: by > 0 ? `+${by}` : `−${-by}` });
  const leaps = [LEAP, 5 * LEAP].filter((size) => last >= 2 * size);
  const rows = [
    [
      to(0, { label: words.say('replay-start') }),
      to(step - 1, { label: words.say('replay-back') }),
      to(step + 1, { label: words.say('replay-next'), style: 'primary' }),
      to(last, { label: words.say('replay-end') }),
    ],
    [...leaps.toReversed().map((size) => leap(-size)), ...leaps.map(leap)],
  ];
  return rows.filter((row) => row.length > 0);
}

const replayAt =
  (to: 'private' | 'update'): Press =>
  async (call, pressed) => {
    const { words } = call;
    const { db, writer } = call.store;
    const subject = subjectOf(call, pressed.session);
    if (!subject.session) {
      return {
        to: 'update',
        message: await card(call, subject),
        followUp: { to: 'private', message: plainMessage(words.say('replay-gone')) },
      };
    }
    const loaded = loadGame(subject.session);
    const { session, game } = loaded;
    if (session.endedAt === null) throw refusal('replay-unfinished');
    refuseSpoiler(db, call.player.id, session, today(call));
    const moves = movesOf(db, session);
    const step = to === 'private' ? 0 : Math.min(pressed.count, moves.length);

    call.mayTakeLong(to);
    const state = await stateAfter(call.store, call.player.id, game, session, moves.slice(0, step));
    await writer.write(() => {
      rememberPlayer(db, call.player, call.guild);
      noteHelp(db, call.player.id, session);
    });
    const { words: gameWords, tileset } = displayOf(call, game);
    const message = present({
      ...game.view.board(state, {
        ...plainViewing(gameWords, tileset),
        assisted: session.assisted,
        mode: modeOf(session),
      }),
      author: words.say('replay-of', {
        name: isolated(playerName(call, session)),
        step,
        steps: moves.length,
      }),
      footer: lines(
        seedAndCode(words, loaded),
        words.say('game-number', { number: gameNumber(session) }),
      ),
      rows: stepper(words, session.id, step, moves.length),
    });
    return { to, message };
  };

export const REPLAYING = { replay: replayAt('private'), step: replayAt('update') };
