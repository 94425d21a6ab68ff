import { sum } from '../../engine/lists.ts';
import { memoize } from '../../engine/memoize.ts';
import { columnsOf, dotted, lines, shortened, wrapped } from '../../engine/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { isFirstAttempt } from '../../sessions/move.ts';
import { bucketOf, type LoadedGame, type Session } from '../../sessions/session.ts';
import { isPastGrace } from '../../sessions/records/days.ts';
import { playerName, type Context } from '../context.ts';
import { compact, NAME_COLUMNS } from '../render.ts';

/** What a line of a footer holds on a phone: ordinary letters, or a code's capitals. */
const COLUMNS = 47;
const CAPITALS = 37;

/** A footer stands between a board and its buttons, and more would push the board off a phone. */
const MOST_LINES = 3;

/** What a lesson's or a level's code leaves of its one line. */
const BESIDE_CODE = 12;

// Every board of a game shows the same ones.
const KEPT = 500;
const seedIn = memoize((seed: string) => compact(seed), KEPT);
const nameIn = memoize((name: string) => compact(name, NAME_COLUMNS), KEPT);
const oneLine = memoize((text: string) => shortened(text, COLUMNS), KEPT);

/** A code breaks at its hyphens, and a packed seed wherever the line ends. */
const linesTaken = memoize(
  (code: string) =>
    sum(
      wrapped(code.replaceAll('-', ' '), CAPITALS).map((line) =>
        Math.ceil(columnsOf(line) / CAPITALS),
      ),
    ),
  KEPT,
);

export const footerName = (context: Context, session: Session): string =>
  nameIn(playerName(context, session));

/** Nothing for a lesson or a level, which is the same on every seed. */
function originOf(t: Translator, { game, session }: LoadedGame): string | false {
  const { seed, day } = session;
  if (day !== null) return t('footer-daily', { day });
  return bucketOf(game, session) !== null && t('footer-seed', { seed: seedIn(seed) });
}

const codeLine = (t: Translator, { code }: Session): string => t('footer-code', { code });

export const seedAndCode = (t: Translator, loaded: LoadedGame): string =>
  lines(originOf(t, loaded), codeLine(t, loaded.session));

/** Why this board is not a first try that counts, if it is not. */
function standingOf({ services }: Context, session: Session): string | undefined {
  const live = session.status === 'live';
  if (session.late || (live && session.day !== null && isPastGrace(session.day, services.now())))
    return 'note-late';
  if (session.firstEnding) return 'note-practice';
  return isFirstAttempt(services.db, session) ? undefined : 'note-not-first';
}

/**
 * In `room` lines, two or three. The seed gives way to a code of two lines. Half a code would
 * mislead, so a longer one is left to the Code button.
 */
function fitted(t: Translator, loaded: LoadedGame, who: string, room: number): string {
  const [origin, code] = [originOf(t, loaded), codeLine(t, loaded.session)];
  if (!origin) return dotted(shortened(who, BESIDE_CODE), code);
  if (linesTaken(code) < room) return lines(oneLine(dotted(who, origin)), code);
  const seedless = dotted(who, code);
  return linesTaken(seedless) < MOST_LINES
    ? seedless
    : lines(who, shortened(origin, (room - 1) * CAPITALS));
}

/** The name is down here because an author's line costs a phone 27 px. An ending cuts nothing else. */
export function boardFooter(
  context: Context,
  loaded: LoadedGame,
  { sealed, assisted, switched }: { sealed: boolean; assisted: boolean; switched?: boolean },
): string {
  const { t } = context;
  const { game, session } = loaded;
  const counts = bucketOf(game, session) !== null;
  const standing = counts && (standingOf(context, session) ?? (switched && 'note-switched'));
  const who = dotted(
    footerName(context, session),
    // This comes in the middle of a game, where a line of its own would move the buttons.
    counts && assisted && !standing && t('note-assisted'),
  );
  const about = sealed
    ? dotted(who, t('footer-duel'))
    : session.status === 'live'
      ? fitted(t, loaded, who, MOST_LINES - (standing ? 1 : 0))
      : dotted(who, seedAndCode(t, loaded));
  return lines(about, standing && t(standing));
}

/** It takes the usual footer's place, so that the buttons stay under the thumb. */
export const refusalFooter = (t: Translator, reason: string): string =>
  (columnsOf(reason) > COLUMNS ? dotted : lines)(t('no-move'), reason);
