import { evenChunks } from '../core/lists.ts';
import type { Options } from '../core/options.ts';
import {
  mapActions,
  mapButtons,
  type Action,
  type Board,
  type Button,
  type Errand,
  type Row,
} from '../core/screen.ts';
import type { Words } from '../core/words.ts';
import type { Session } from '../sessions/playing/session.ts';
import { control, type Control, type Verb } from './custom-id.ts';

/** A control that is about this board as it now stands. */
export const onBoard = ({ id, revision }: Session, verb: Verb, text = ''): Control => ({
  verb,
  session: id,
  count: revision,
  text,
});

export const takeButton = (words: Words, session: number): Button<Control> => ({
  label: words.say('take'),
  emoji: '🌱',
  style: 'primary',
  action: control('take', { session }),
});

/** Shorter than JSON, which older buttons hold and which would not fit an id with four options. */
const optionsText = (options: Options): string =>
  Object.entries(options)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join('&');

export function optionsIn(text: string): Options {
  if (text.startsWith('{')) return JSON.parse(text) as Options;
  return Object.fromEntries(
    [...new URLSearchParams(text)].map(([name, value]) => [
      name,
      /^\d+$/.test(value) ? Number(value) : value,
    ]),
  );
}

export function errandControl(game: string, errand: Errand): Control {
  if (errand.kind === 'tool') return control('tool', { text: `${errand.tool} ${errand.press}` });
  return control('start', { text: `${game} ${optionsText(errand.options)}` });
}

export function controlOf(session: Session, action: Action, onAside = false): Control {
  switch (action.kind) {
    case 'move':
      return onBoard(session, 'move', action.move);
    case 'look':
      return onBoard(session, 'look', action.focus);
    case 'aside':
      return onBoard(session, onAside ? 'turn' : 'aside', action.topic);
    case 'hint':
      return onBoard(session, 'hint', String(action.step ?? ''));
    case 'form':
      return onBoard(session, 'form');
    case 'switch':
      return onBoard(session, 'switch', (action.fresh ? '+' : '') + optionsText(action.options));
    default:
      return { ...errandControl(session.game, action), session: session.id };
  }
}

/** These leave a board as it is, so they may stand where a second tap would land. */
const HARMLESS: readonly Action['kind'][] = ['aside', 'hint', 'tool'];

const button = (words: Words, session: Session, verb: Verb, emoji?: string): Button<Control> => ({
  label: words.say(`verb-${verb}`),
  emoji,
  action: onBoard(session, verb),
});

const rulesButton = (words: Words, { game, edition }: Session): Button<Control> => ({
  label: words.say('verb-rules'),
  action: control('rules', { text: game, count: edition }),
});

const own = (session: Session, buttons: Button[]): Button<Control>[] =>
  mapButtons(buttons, (action) => controlOf(session, action));

export function playingRows(
  words: Words,
  session: Session,
  { rows, beside = [], answers }: Board,
  second = button(words, session, 'code'),
): Row<Control>[] {
  const moves = mapActions(rows, (action) => controlOf(session, action));
  const around = [
    rulesButton(words, session),
    second,
    // Third, where no button that rearranges the rows ever is.
    {
      label: words.say(session.party === null ? 'verb-quit' : 'party-manage'),
      action: onBoard(session, 'quit'),
    },
    ...own(session, beside),
  ];
  return answers ? [around, ...moves, own(session, answers)] : [...moves, around];
}

/** In place of Code, one press backs the leading move, which may have taken its proposer two picks. */
export const partyRows = (
  words: Words,
  session: Session,
  screen: Board,
  leader: string | undefined,
): Row<Control>[] =>
  playingRows(words, session, screen, {
    label: '+1',
    disabled: leader === undefined,
    action: onBoard(session, 'move', leader),
  });

/**
 * A phone often sends a press twice, and the second lands on whatever has taken its place. A game's
 * last move is in one of its first two rows, and never in the bot's last. So an ending has two
 * harmless rows, and keeps all that posts, starts or changes something for its last.
 */
export function endingRows(words: Words, session: Session, { rows }: Board): Row<Control>[] {
  const offered = rows.flatMap((row) => (Array.isArray(row) ? row : []));
  const harmless = own(
    session,
    offered.filter(({ action }) => HARMLESS.includes(action.kind)),
  );
  const risky = own(
    session,
    offered.filter(({ action }) => !HARMLESS.includes(action.kind)),
  );
  const menus = mapActions(
    rows.filter((row) => !Array.isArray(row)),
    (action) => controlOf(session, action),
  );
  const standings = {
    label: words.say('verb-rankings'),
    emoji: '🏆',
    action: control('rankings', { text: `today ${session.game}` }),
  };
  const looks = [
    ...(session.day === null ? [] : [standings]),
    button(words, session, 'replay'),
    button(words, session, 'code'),
    rulesButton(words, session),
  ];
  const again: Button<Control> = {
    label: words.say('party-again'),
    style: 'primary',
    action: onBoard(session, 'party'),
  };
  const last: Button<Control>[] =
    session.party !== null
      ? [again]
      : [
          { ...button(words, session, 'share', '📣'), style: 'success' },
          { ...button(words, session, 'new'), style: 'primary' },
          ...(session.day === null ? [button(words, session, 'same')] : []),
        ];
  return [
    ...menus,
    ...(harmless.length > 0 ? [harmless, looks] : evenChunks(looks, 2)),
    [...last, ...risky],
  ];
}

/** Yes is above and apart, where the button that asked never is, and No is in the last row. */
export const confirmRows = (yes: Button<Control>, no: Button<Control>): Row<Control>[] => [
  [{ ...yes, style: 'danger' }],
  [{ ...no, style: 'primary' }],
];
