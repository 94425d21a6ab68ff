import { mapActions, type Action, type Button, type Field } from '../core/screen.ts';
import type { Database } from '../sessions/storage/database.ts';
import { isOnlyGameOfItsKind, type Session, type LoadedGame } from '../sessions/playing/session.ts';
import { control, type Control, type Verb } from './custom-id.ts';
import { present, type Message } from './present.ts';

/** A control that is about this board as it now stands. */
export const onBoard = ({ id, revision }: Session, verb: Verb, text = ''): Control => ({
  verb,
  session: id,
  count: revision,
  text,
});

export const takeButton = (session: Session): Button<Control> => ({
  label: 'Play this seed',
  emoji: '🌱',
  style: 'primary',
  action: onBoard(session, 'take'),
});

export function controlOf(session: Session, action: Action, onAside = false): Control {
  switch (action.kind) {
    case 'move':
      return onBoard(session, 'move', action.move);
    case 'look':
      return onBoard(session, 'look', action.focus);
    case 'aside':
      return onBoard(session, onAside ? 'turn' : 'aside', action.topic);
    case 'switch': {
      const options = JSON.stringify(action.options);
      return onBoard(session, 'switch', action.fresh ? `+${options}` : options);
    }
    default:
      return onBoard(session, action.kind);
  }
}

/** A board leaves few of a message's 150 emoji over. The code below carries the seed whole. */
const SEED_EMOJI = 4;

function shownSeed(seed: string): string {
  const surplus = [...seed.matchAll(/(?![#*\d])\p{Emoji}/gu)][SEED_EMOJI];
  return surplus ? `${seed.slice(0, surplus.index)}…` : seed;
}

export const footerOf = ({ seed, code, day }: Session): string =>
  `${day === null ? `Seed: ${shownSeed(seed)}` : `Daily: ${day}`}\nCode: ${code}`;

function lastRow(session: Session): Button<Control>[] {
  const button = (verb: Verb, label: string, emoji?: string): Button<Control> => ({
    label,
    emoji,
    action: onBoard(session, verb),
  });
  const rules = { label: 'Rules', action: control('rules', { text: session.game }) };
  if (session.status === 'live') return [rules, button('quit', 'Give up')];
  const again: Button<Control>[] =
    session.day === null
      ? [
          { ...button('new', 'New seed', '🎲'), style: 'primary' },
          button('same', 'Same seed', '🔁'),
        ]
      : [
          {
            label: 'Leaderboard',
            emoji: '🏆',
            action: control('rankings', { text: `today ${session.game}` }),
          },
          button('new', 'New seed', '🎲'),
        ];
  return [
    ...again,
    { ...button('share', 'Share', '📣'), style: 'success' },
    button('replay', 'Replay'),
    rules,
  ];
}

const GIVEN_UP: Field = { name: '🏳️ The end', text: 'This game was given up.' };

interface Drawing {
  focus?: string;
  /** Why the move just pressed was not made. */
  refusal?: string;
}

export function board(
  db: Database,
  { session, game, state }: LoadedGame,
  drawing: Drawing = {},
): Message {
  const screen = game.view(state, {
    focus: drawing.focus ?? '',
    hinted: session.hinted,
    strict: session.day !== null,
    newcomer: session.revision === 0 && isOnlyGameOfItsKind(db, session),
  });
  const givenUp = session.status === 'given-up';
  const refused = drawing.refusal ? [{ name: '🚫 No move made', text: drawing.refusal }] : [];
  const kept = game.consolation ? [[game.consolation]] : [];
  const own = mapActions(givenUp ? kept : screen.rows, (action) => controlOf(session, action));
  return present({
    author: session.name,
    footer: footerOf(session),
    title: screen.title,
    body: screen.body,
    colour: screen.colour,
    // Last, because on a phone only the end of a board is in view with its buttons.
    fields: [...(screen.fields ?? []), ...(givenUp ? [GIVEN_UP] : refused)],
    rows: [...own, lastRow(session)],
  });
}
