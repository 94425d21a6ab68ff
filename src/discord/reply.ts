import type { Modal } from './modals.ts';
import type { Message } from './render.ts';

/** The pressed message itself, or a new one for the channel or for the player alone. */
export type Place = 'update' | 'public' | 'private';

export type Reply = (
  | {
      to: Place;
      message: Message;
      /** A further message, once this one is sent. */
      followUp?: { to: Place; message: Message };
      /** Told privately if the channel takes no post, as an archived thread does not. */
      ifClosed?: Message;
    }
  | { to: 'modal'; modal: Modal }
  | { to: 'nowhere' }
) & {
  /** For a moment, the player's presses on this message only redraw it. See `holdsTaps`. */
  holdsTaps?: boolean;
};

export const update = (message: Message): Reply => ({ to: 'update', message });
export const privately = (message: Message): Reply => ({ to: 'private', message });
