import { evenChunks } from '../../engine/lists.ts';
import type { Options } from '../../engine/options.ts';
import {
  mapActions,
  mapButtons,
  type GameAction,
  type Board,
  type Button,
  type GlobalAction,
  type Row,
} from '../../engine/screen.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Session } from '../../sessions/session.ts';
import { control, type CustomId, type Action } from '../custom-id.ts';

/** A control that is about this board as it now stands. */
export const onBoard = ({ id, revision }: Session, verb: Action, text = ''): CustomId => ({
  verb,
  session: id,
  count: revision,
  text,
});

export const takeButton = (t: Translator, session: number): Button<CustomId> => ({
  label: t('take'),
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

export function globalActionId(game: string, action: GlobalAction): CustomId {
  if (action.kind === 'tool') return control('tool', { text: `${action.tool} ${action.press}` });
  return control('start', { text: `${game} ${optionsText(action.options)}` });
}

export function controlOf(session: Session, action: GameAction, onAside = false): CustomId {
  switch (action.kind) {
    case 'move':
      return onBoard(session, 'move', action.move);
    case 'look':
      return onBoard(session, 'look', action.focus);
    case 'page':
      return onBoard(session, onAside ? 'turn' : 'aside', action.topic);
    case 'hint':
      return onBoard(session, 'hint', String(action.step ?? ''));
    case 'form':
      return onBoard(session, 'form');
    case 'switch':
      return onBoard(session, 'switch', (action.fresh ? '+' : '') + optionsText(action.options));
    case 'replay':
      return onBoard(session, 'replay');
    default:
      return { ...globalActionId(session.game, action), session: session.id };
  }
}

/** These leave a board as it is, so they may stand where a second tap would land. */
const HARMLESS: readonly GameAction['kind'][] = ['page', 'hint', 'tool'];

const button = (
  t: Translator,
  session: Session,
  verb: Action,
  emoji?: string,
): Button<CustomId> => ({
  label: t(`verb-${verb}`),
  emoji,
  action: onBoard(session, verb),
});

const rulesButton = (t: Translator, { game, edition }: Session): Button<CustomId> => ({
  label: t('verb-rules'),
  action: control('rules', { text: game, count: edition }),
});

const own = (session: Session, buttons: Button[]): Button<CustomId>[] =>
  mapButtons(buttons, (action) => controlOf(session, action));

export function playingRows(
  t: Translator,
  session: Session,
  { rows, beside = [] }: Board,
  second = button(t, session, 'code'),
): Row<CustomId>[] {
  const moves = mapActions(rows, (action) => controlOf(session, action));
  const around = [
    rulesButton(t, session),
    second,
    // Third, where no button that rearranges the rows ever is.
    {
      label: t(session.party === null ? 'verb-quit' : 'party-manage'),
      action: onBoard(session, 'quit'),
    },
    ...own(session, beside),
  ];
  return [...moves, around];
}

/** In place of Code, one press backs the leading move, which may have taken its proposer two picks. */
export const partyRows = (
  t: Translator,
  session: Session,
  screen: Board,
  leader: string | undefined,
): Row<CustomId>[] =>
  playingRows(t, session, screen, {
    label: '+1',
    disabled: leader === undefined,
    action: onBoard(session, 'move', leader),
  });

/**
 * A phone often sends a press twice, and the second lands on whatever has taken its place. A game's
 * last move is in one of its first two rows, and never in the bot's last. So an ending has two
 * harmless rows, and keeps all that posts, starts or changes something for its last.
 */
export function endingRows(t: Translator, session: Session, { rows }: Board): Row<CustomId>[] {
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
    label: t('verb-rankings'),
    emoji: '🏆',
    action: control('rankings', { text: `today ${session.game}` }),
  };
  const looks = [
    ...(session.day === null ? [] : [standings]),
    button(t, session, 'replay'),
    button(t, session, 'code'),
    rulesButton(t, session),
  ];
  const again: Button<CustomId> = {
    label: t('party-again'),
    style: 'primary',
    action: onBoard(session, 'party'),
  };
  const last: Button<CustomId>[] =
    session.party !== null
      ? [again]
      : [
          { ...button(t, session, 'share', '📣'), style: 'success' },
          { ...button(t, session, 'new'), style: 'primary' },
          ...(session.day === null ? [button(t, session, 'same')] : []),
        ];
  return [
    ...menus,
    ...(harmless.length > 0 ? [harmless, looks] : evenChunks(looks, 2)),
    [...last, ...risky],
  ];
}

/** Yes is above and apart, where the button that asked never is, and No is in the last row. */
export const confirmRows = (yes: Button<CustomId>, no: Button<CustomId>): Row<CustomId>[] => [
  [{ ...yes, style: 'danger' }],
  [{ ...no, style: 'primary' }],
];
