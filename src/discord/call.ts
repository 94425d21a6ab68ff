import type { CommandOption, Options } from '../core/options.ts';
import { dayOf } from '../sessions/records/days.ts';
import { Refusal } from '../sessions/refusal.ts';
import type { Player } from '../sessions/playing/session.ts';
import type { Store } from '../sessions/store.ts';
import type { Answer, Place } from './answer.ts';
import type { Control } from './custom-id.ts';

/** Who is asking, and from where. */
export interface Call {
  store: Store;
  player: Player;
  /** Null in a DM. */
  guild: string | null;
  /** Whether the pressed message was posted in answer to this player. */
  theirMessage: boolean;
  mayTakeLong(place: Place): void;
}

export type Press = (call: Call, control: Control) => Answer | Promise<Answer>;

export interface Command {
  name: string;
  description: string;
  options: readonly CommandOption[];
  run(call: Call, options: Options): Answer | Promise<Answer>;
}

export const today = ({ store }: Call): string => dayOf(store.now());

export const unknownControl = (): Refusal =>
  new Refusal(
    'I do not know that button: it is damaged, or from another version of the bot. ' +
      'Nothing was changed. `/resume` reposts a game you have going.',
  );
