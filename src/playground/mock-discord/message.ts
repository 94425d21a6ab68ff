import type { Attachment } from './attachments.ts';
import { embedTexts } from './embed-texts.ts';
import type { Account } from './ids.ts';
import type { Embed, MessageBody, Row } from './limits.ts';

export const EPHEMERAL = 64;
export const LOADING = 128;

export interface Message {
  readonly id: string;
  readonly type: number;
  readonly channel_id: string;
  readonly author: Account;
  readonly timestamp: string;
  readonly edited_timestamp: string | null;
  readonly content: string;
  readonly embeds: Embed[];
  readonly components: Row[];
  readonly attachments: Attachment[];
  readonly mentions: Account[];
  readonly mention_roles: string[];
  readonly flags: number;
  /** Absent from a message that answers no interaction. `name` is the command that made the message, if one did. */
  readonly interaction_metadata?: {
    id: string;
    type: number;
    user: Account;
    name?: string;
    authorizing_integration_owners: object;
  };
}

/** A button, or one item of a string select. */
export interface Component {
  label: string | undefined;
  emoji: string | undefined;
  customId: string;
  value?: string;
  description?: string | undefined;
  disabled: boolean;
}

export const isPrivate = (message: Message): boolean => (message.flags & EPHEMERAL) !== 0;

export const textOf = ({ content, embeds }: Pick<Message, 'content' | 'embeds'>): string =>
  [content, ...embeds.flatMap(embedTexts)].filter(Boolean).join('\n');

export function componentsOf(message: Message): Component[] {
  const controls: Component[] = [];
  for (const { components } of message.components) {
    for (const component of components) {
      const { custom_id: customId, disabled = false } = component;
      if (customId === undefined) continue;
      if (component.type === 2) {
        controls.push({ label: component.label, emoji: component.emoji?.name, customId, disabled });
        continue;
      }
      if (component.type !== 3) continue;
      for (const { label, emoji, value, description } of component.options) {
        const item = { label, emoji: emoji?.name, value, description: description ?? undefined };
        controls.push({ ...item, customId, disabled });
      }
    }
  }
  return controls;
}

const MAX_SPANS = 150;
const SPAN = new RegExp(
  [
    // An escaped character comes first so that it opens nothing; it is the only match not counted.
    String.raw`\\[^A-Za-z\d\s]`,
    '```[^]+?```|`[^`]+`',
    String.raw`\p{RI}\p{RI}|\u20E3|(?![#*\d])\p{Emoji}[\uFE0F\p{EMod}]?(?:\u200D\p{Emoji}\uFE0F?)*`,
    String.raw`<[@#/t:][^<>\n]+>|^(?:#{1,3}|-#|>|[-*]) `,
    String.raw`\*\*|__|~~|\|\||\*|\b_|_\b`,
  ].join('|'),
  'gmu',
);
const DELIMITER = /^[*_~|]+$/;

/** Clients stop drawing after so many emoji and markdown spans, and Discord does not say so. */
export function drawingProblems(message: Pick<Message, 'content' | 'embeds'>): string[] {
  let spans = 0;
  for (const match of textOf(message).match(SPAN) ?? []) {
    if (!match.startsWith('\\')) spans += DELIMITER.test(match) ? 0.5 : 1;
  }
  spans = Math.floor(spans);
  return spans > MAX_SPANS ? [`${spans} emoji and markdown spans, over ${MAX_SPANS}`] : [];
}

/** The mentions in a message's content that its `allowed_mentions` lets through. */
export function mentionsIn(content: string, allowed: MessageBody['allowed_mentions']): string[] {
  return [...content.matchAll(/@everyone|@here|<@([!&]?)(\d+)>/g)]
    .filter(([, sigil, id]) => {
      if (!allowed) return true;
      if (id === undefined) return allowed.parse?.includes('everyone');
      const kind = sigil === '&' ? 'roles' : 'users';
      return allowed.parse?.includes(kind) || allowed[kind]?.includes(id);
    })
    .map(([mention]) => mention);
}
