import { mapButtons, type Board, type Button, type Row } from '../../engine/screen.ts';
import type { Translator } from '../../i18n/translator.ts';
import { bucketOf, gameById } from '../../sessions/seeds/setups.ts';
import type { Session } from '../../sessions/session.ts';
import { customId, type CustomId } from '../custom-id.ts';
import type { Context } from '../feature.ts';
import { screensOf } from '../handlers.ts';
import { actionId, onBoard, rowsFor } from './actions.ts';

export const takeButton = (t: Translator, session: number): Button<CustomId> => ({
  label: t('button-take'),
  emoji: '🌱',
  style: 'primary',
  action: customId('take', { session }),
});

export const boardButton = (t: Translator, session: Session, action: string): Button<CustomId> => ({
  label: t(`button-${action}`),
  action: onBoard(session, action),
});

export const rulesButton = (t: Translator, { game, edition }: Session): Button<CustomId> => ({
  label: t('button-rules'),
  action: customId('rules', { text: game, count: edition }),
});

const codeButton = (t: Translator, session: Session): Button<CustomId>[] =>
  session.setup ? [boardButton(t, session, 'code')] : [];

/** The game's rows, and under them the bot's own buttons. */
export const playingRows = (
  t: Translator,
  session: Session,
  { rows, beside = [] }: Board,
  own = [...codeButton(t, session), boardButton(t, session, 'quit')],
): Row<CustomId>[] => [
  ...rowsFor(session, rows),
  [rulesButton(t, session), ...own, ...mapButtons(beside, (action) => actionId(session, action))],
];

/** A contest has one try, and a level or a lesson has one seed. */
function againButtons(t: Translator, session: Session): Button<CustomId>[] {
  const share: Button<CustomId> = {
    ...boardButton(t, session, 'share'),
    emoji: '📣',
    style: 'success',
  };
  const same = boardButton(t, session, 'same');
  if (bucketOf(gameById(session.game), session) === null)
    return [share, { ...same, label: t('button-again') }];
  return [
    share,
    { ...boardButton(t, session, 'new'), style: 'primary' },
    ...(session.setup ? [same] : []),
  ];
}

export function endingRows(context: Context, session: Session, { rows }: Board): Row<CustomId>[] {
  const { t } = context;
  const own = screensOf(context, session.mode)?.endingButtons?.(context, session) ?? [];
  return [
    ...rowsFor(session, rows),
    [...(session.mode.shared ? [] : againButtons(t, session)), ...own],
    [boardButton(t, session, 'replay'), ...codeButton(t, session), rulesButton(t, session)],
  ];
}
