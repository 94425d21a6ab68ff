import type { Options } from '../../engine/options.ts';
import { mapActions, type GameAction, type GlobalAction, type Row } from '../../engine/screen.ts';
import type { Session } from '../../sessions/session.ts';
import { customId, type CustomId } from '../custom-id.ts';
import { UnknownButton } from '../handlers.ts';

// Between a game's actions and the custom ids that carry them.

/** A custom id that is about this board as it now stands. */
export const onBoard = ({ id, revision }: Session, action: string, text = ''): CustomId => ({
  action,
  session: id,
  count: revision,
  text,
});

const makeOptions = (options: Options): string =>
  Object.entries(options)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join('&');

export function parseOptions(text: string): Options {
  if (!/^(\w+=[\w-]+(&|$))*$/.test(text)) throw new UnknownButton();
  return Object.fromEntries(
    [...new URLSearchParams(text)].map(([name, value]) => [
      name,
      /^\d+$/.test(value) ? Number(value) : value,
    ]),
  );
}

export function globalActionId(game: string, action: GlobalAction): CustomId {
  if (action.kind === 'tool') return customId('tool', { text: `${action.tool} ${action.press}` });
  return customId('start', { text: `${game} ${makeOptions(action.options)}` });
}

/** On an ephemeral page, a `page` action turns that page and opens no new one. */
export function actionId(session: Session, action: GameAction, onPage = false): CustomId {
  switch (action.kind) {
    case 'move':
      return onBoard(session, 'move', action.move);
    case 'look':
      return onBoard(session, 'look', action.focus);
    case 'page':
      return onBoard(session, onPage ? 'turn' : 'aside', action.topic);
    case 'hint':
      return onBoard(session, 'hint', String(action.step ?? ''));
    case 'form':
      return onBoard(session, 'form');
    case 'switch':
      return onBoard(session, 'switch', (action.fresh ? '+' : '') + makeOptions(action.options));
    case 'replay':
      return onBoard(session, 'replay', String(action.step));
    default:
      return { ...globalActionId(session.game, action), session: session.id };
  }
}

export const rowsFor = (session: Session, rows: Row[], onPage = false): Row<CustomId>[] =>
  mapActions(rows, (action) => actionId(session, action, onPage));
