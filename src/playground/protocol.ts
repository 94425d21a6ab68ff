import { z } from 'zod';
import type { Choice } from './mock-discord/command-limits.ts';
import type { Command } from './mock-discord/commands.ts';
import { messageBody } from './mock-discord/limits.ts';
import { modalBody, type Modal } from './mock-discord/modal-limits.ts';
import type { Message } from './mock-discord/message.ts';
import type { Pickable } from './mock-discord/resolved.ts';

const id = z.string().regex(/^\d{1,20}$/);
const account = z.looseObject({ id, username: z.string() });

// The page sends its own copy, so that a board left on screen still works after a restart.
const messageShape = messageBody
  .required({ content: true, embeds: true, components: true })
  .extend({
    id,
    author: account,
    attachments: z.array(z.looseObject({ id })),
    interaction_metadata: z
      .object({
        id,
        user: account,
        authorizing_integration_owners: z.object({}),
      })
      .optional(),
  });
const message = z.custom<Message>((copy) => messageShape.safeParse(copy).success);

const line = {
  name: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
};

const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), ...line }),
  z.object({ kind: z.literal('autocomplete'), ...line, option: z.string(), typed: z.string() }),
  z.object({
    kind: z.literal('press'),
    message,
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({
    kind: z.literal('submit'),
    message: message.optional(),
    modal: modalBody,
    entries: z.record(z.string(), z.array(z.string())),
  }),
  z.object({ kind: z.literal('dismiss'), messageId: id }),
  z.object({ kind: z.literal('next-day') }),
]);

/** What the page sends. Each request gets one `outcome` with its ticket. */
export const request = z.object({
  ticket: z.int(),
  playerId: id,
  locale: z.string().max(10).optional(),
  action,
});

export type Action = z.infer<typeof action>;

export interface Player {
  id: string;
  name: string;
  roles: readonly string[];
  /** Those that their permissions let them use. */
  commands: Command[];
}

/** Who and what can be mentioned or picked. */
export type Directory = Record<Pickable, { id: string; name: string }[]>;

export interface Outcome {
  modal?: Modal | undefined;
  choices?: Choice[];
  error?: string;
}

/** What the page is sent. */
export type Update =
  | { kind: 'channel'; players: Player[]; today: string; directory: Directory; messages: Message[] }
  | { kind: 'message'; id: string; message: Message | null }
  | ({ kind: 'outcome'; ticket: number } & Outcome);
