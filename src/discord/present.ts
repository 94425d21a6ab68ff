import {
  ButtonStyle,
  ComponentType,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type AttachmentPayload,
} from 'discord.js';
import type { Form, Page, Row } from '../core/screen.ts';
import { control, makeCustomId, type Control } from './custom-id.ts';

/** All three are always sent, because an update keeps the fields that it omits. */
export interface Message {
  content: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  files?: AttachmentPayload[];
}

/** A page with what goes around it. Discord draws no markdown in `author` and `footer`. */
export interface Framed extends Page {
  rows?: Row<Control>[];
  author?: string;
  footer?: string;
}

export const SOULSEED_COLOUR = 0x8b7cf6;

/** The radio group in a modal, whose value is a move. */
export const FORM_CHOICE = 'choice';

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** Keeps a player's text from acting as markdown, a link or a mention. */
export const asText = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function presentRows(rows: Row<Control>[]): Message['components'] {
  let slot = 0;
  const id = (action: Control): string => makeCustomId(action, slot++);
  const emojiOf = (name?: string): { name: string } | undefined => (name ? { name } : undefined);
  return rows.map((row) => ({
    type: ComponentType.ActionRow,
    components: Array.isArray(row)
      ? row.map(({ label, emoji, style, disabled, action }) => ({
          type: ComponentType.Button,
          style: STYLES[style ?? 'plain'],
          custom_id: id(action),
          label,
          emoji: emojiOf(emoji),
          disabled,
        }))
      : [
          {
            type: ComponentType.StringSelect,
            custom_id: id(control('menu')),
            placeholder: row.placeholder,
            options: row.items.map(({ label, description, emoji, action }) => ({
              value: id(action),
              label,
              description,
              emoji: emojiOf(emoji),
            })),
          },
        ],
  }));
}

export function present(page: Framed): Message {
  const embed: APIEmbed = {
    title: page.title,
    description: page.body || undefined,
    color: page.colour,
    fields: (page.fields ?? []).map(({ name, text, inline }) => ({ name, value: text, inline })),
    author: page.author ? { name: page.author } : undefined,
    footer: page.footer ? { text: page.footer } : undefined,
  };
  return { content: '', embeds: [embed], components: presentRows(page.rows ?? []) };
}

export const plainMessage = (content: string, rows: Row<Control>[] = []): Message => ({
  content,
  embeds: [],
  components: presentRows(rows),
});

/** The id holds the board's revision, so a phone never shows an earlier form from its cache. */
export function presentForm(
  { title, paragraphs, submit }: Form,
  board: Pick<Control, 'session' | 'count'>,
): APIModalInteractionResponseCallbackData {
  const components: APIModalInteractionResponseCallbackData['components'] = paragraphs.map(
    (content) => ({ type: ComponentType.TextDisplay, content }),
  );
  if ('choices' in submit) {
    components.push({
      type: ComponentType.Label,
      label: submit.label,
      component: {
        type: ComponentType.RadioGroup,
        custom_id: FORM_CHOICE,
        required: true,
        options: submit.choices.map(({ move, ...choice }) => ({ ...choice, value: move })),
      },
    });
  }
  const text = 'move' in submit ? submit.move : '';
  return { title, custom_id: makeCustomId(control('move', { ...board, text }), 0), components };
}
