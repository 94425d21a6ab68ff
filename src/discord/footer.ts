import { sum } from '../core/lists.ts';
import { remembered } from '../core/memory.ts';
import { columnsOf, dotted, lines, shortened, wrapped } from '../core/text.ts';
import type { Words } from '../core/words.ts';
import { isFirstAttempt } from '../sessions/playing/play.ts';
import { ledgerOf, type LoadedGame, type Session } from '../sessions/playing/session.ts';
import { isPastGrace } from '../sessions/records/days.ts';
import { playerName, type Call } from './call.ts';
import { compact, NAME_COLUMNS } from './present.ts';

/** What a line of a footer holds on a phone: ordinary letters, or a code's capitals. */
const COLUMNS = 47;
const CAPITALS = 37;

/** A footer stands between a board and its buttons, and more would push the board off a phone. */
const MOST_LINES = 3;

/** What a lesson's or a level's code leaves of its one line. */
const BESIDE_CODE = 12;

// Every board of a game shows the same ones.
const KEPT = 500;
const seedIn = remembered((seed: string) => compact(seed), KEPT);
const nameIn = remembered((name: string) => compact(name, NAME_COLUMNS), KEPT);
const oneLine = remembered((text: string) => shortened(text, COLUMNS), KEPT);

/** A code breaks at its hyphens, and a packed seed wherever the line ends. */
const linesTaken = remembered(
  (code: string) =>
    sum(
      wrapped(code.replaceAll('-', ' '), CAPITALS).map((line) =>
        Math.ceil(columnsOf(line) / CAPITALS),
      ),
    ),
  KEPT,
);

export const footerName = (call: Call, session: Session): string =>
  nameIn(playerName(call, session));

/** Nothing for a lesson or a level, which is the same on every seed. */
function originOf(words: Words, { game, session }: LoadedGame): string | false {
  const { seed, day } = session;
  if (day !== null) return words.say('footer-daily', { day });
  return ledgerOf(game, session) !== null && words.say('footer-seed', { seed: seedIn(seed) });
}

const codeLine = (words: Words, { code }: Session): string => words.say('footer-code', { code });

export const seedAndCode = (words: Words, loaded: LoadedGame): string =>
  lines(originOf(words, loaded), codeLine(words, loaded.session));

/** Why this board is not a first try that counts, if it is not. */
function standingOf({ store }: Call, session: Session): string | undefined {
  const live = session.status === 'live';
  if (session.late || (live && session.day !== null && isPastGrace(session.day, store.now())))
    return 'note-late';
  if (session.firstEnding) return 'note-practice';
  return isFirstAttempt(store.db, session) ? undefined : 'note-not-first';
}

/**
 * In `room` lines, two or three. The seed gives way to a code of two lines. Half a code would
 * mislead, so a longer one is left to the Code button.
 */
function fitted(words: Words, loaded: LoadedGame, who: string, room: number): string {
  const [origin, code] = [originOf(words, loaded), codeLine(words, loaded.session)];
  if (!origin) return dotted(shortened(who, BESIDE_CODE), code);
  if (linesTaken(code) < room) return lines(oneLine(dotted(who, origin)), code);
  const seedless = dotted(who, code);
  return linesTaken(seedless) < MOST_LINES
    ? seedless
    : lines(who, shortened(origin, (room - 1) * CAPITALS));
}

/** The name is down here because an author's line costs a phone 27 px. An ending cuts nothing else. */
export function boardFooter(
  call: Call,
  loaded: LoadedGame,
  { sealed, assisted, switched }: { sealed: boolean; assisted: boolean; switched?: boolean },
): string {
  const { words } = call;
  const { game, session } = loaded;
  const counts = ledgerOf(game, session) !== null;
  const standing = counts && (standingOf(call, session) ?? (switched && 'note-switched'));
  const who = dotted(
    footerName(call, session),
    // This comes in the middle of a game, where a line of its own would move the buttons.
    counts && assisted && !standing && words.say('note-assisted'),
  );
  const about = sealed
    ? dotted(who, words.say('footer-duel'))
    : session.status === 'live'
      ? fitted(words, loaded, who, MOST_LINES - (standing ? 1 : 0))
      : dotted(who, seedAndCode(words, loaded));
  return lines(about, standing && words.say(standing));
}

/** It takes the usual footer's place, so that the buttons stay under the thumb. */
export const refusalFooter = (words: Words, reason: string): string =>
  (columnsOf(reason) > COLUMNS ? dotted : lines)(words.say('no-move'), reason);
