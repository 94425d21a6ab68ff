import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type MessageFlags,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { memoize } from '../engine/memoize.ts';
import type { Form, Page, Row } from '../engine/screen.ts';
import { shortened } from '../engine/text.ts';
import type { Translator } from '../i18n/translator.ts';
import { control, makeCustomId, type CustomId } from './custom-id.ts';

/** All three are always sent, because an update keeps the fields that it omits. */
export interface Message {
  content: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  files?: RawFile[];
}

const NO_PINGS = { parse: [] };

/** A message as Discord takes it. Its files travel beside this. */
export const bodyOf = (
  { content, embeds, components, files }: Message,
  flags?: MessageFlags,
): RESTPostAPIChannelMessageJSONBody => ({
  content,
  embeds,
  components,
  flags,
  attachments: files?.map((_, id) => ({ id: String(id) })),
  allowed_mentions: NO_PINGS,
});

/** A page with what goes around it. Discord draws no markdown in `author` and `footer`. */
export interface Framed extends Page {
  rows?: Row<CustomId>[];
  author?: string;
  footer?: string;
}

export const SOULSEED_COLOUR = 0x8b7cf6;

/** The radio group in a modal, whose value is a move. */
export const FORM_CHOICE = 'choice';
export const FORM_TEXT = 'text';

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** A name cannot break its line, or turn the direction of the text after it. */
export function isolated(name: string, columns = Infinity): string {
  const plain = shortened(
    name
      .replace(/[\p{Bidi_Control}\p{Cc}\p{Zl}\p{Zp}]/gu, '')
      .replace(/(\p{M}{3})\p{M}+/gu, '$1')
      .trim() || '?',
    columns,
  );
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(
    plain,
  )
    ? `\u2068${plain}\u2069`
    : plain;
}

/** A board leaves few of a message's 150 emoji over, and a page of names could take them all. */
const MOST_EMOJI = 4;

/** A name or a seed, isolated and with few emoji. */
export function compact(text: string, columns?: number): string {
  const surplus = [...text.matchAll(/(?![#*\d])\p{Emoji}/gu)][MOST_EMOJI];
  return isolated(surplus ? `${text.slice(0, surplus.index)}…` : text, columns);
}

/** What a name may take of a line that it shares, so that a phone does not wrap the line. */
export const NAME_COLUMNS = 16;

/** A name in bold, which cannot act as markdown, a link or a mention. */
export const boldName = (name: string, columns?: number): string =>
  `**${compact(name, columns).replace(/[!-/:-@[-`{-~]/g, '\\$&')}**`;

const emojiOf = memoize((emoji: string): { name: string; id?: string } => {
  const [, name = emoji, id] = emoji.startsWith('<:') ? emoji.slice(0, -1).split(':') : [];
  return { name, id };
}, 1000);

function presentRows(rows: Row<CustomId>[]): Message['components'] {
  let slot = 0;
  const id = (action: CustomId): string => makeCustomId(action, slot++);

  return rows.map((row) => ({
    type: ComponentType.ActionRow,
    components: Array.isArray(row)
      ? row.map(({ label, emoji, style, disabled, action }) => ({
          type: ComponentType.Button,
          style: STYLES[style ?? 'plain'],
          custom_id: id(action),
          label,
          emoji: emoji ? emojiOf(emoji) : undefined,
          disabled,
        }))
      : [
          {
            type: ComponentType.StringSelect,
            custom_id: id(control('menu')),
            placeholder: row.placeholder,
            disabled: row.disabled,
            options: row.items.map(({ label, description, emoji, action }) => ({
              value: id(action),
              label,
              description,
              emoji: emoji ? emojiOf(emoji) : undefined,
            })),
          },
        ],
  }));
}

export function render(page: Framed): Message {
  const embed: APIEmbed = {
    title: page.title || undefined,
    description: page.body || undefined,
    color: page.colour,
    fields: (page.fields ?? []).map(({ name, text, inline }) => ({ name, value: text, inline })),
    author: page.author ? { name: page.author } : undefined,
    footer: page.footer ? { text: page.footer } : undefined,
  };
  return { content: '', embeds: [embed], components: presentRows(page.rows ?? []) };
}

export const plainMessage = (content: string, rows: Row<CustomId>[] = []): Message => ({
  content,
  embeds: [],
  components: presentRows(rows),
});

type Input = Exclude<Form['submit'], { move: string }>;

const presentInput = (
  input: Input,
): APIModalInteractionResponseCallbackData['components'][number] => ({
  type: ComponentType.Label,
  label: input.label,
  component:
    'choices' in input
      ? {
          type: ComponentType.RadioGroup,
          custom_id: FORM_CHOICE,
          required: true,
          options: input.choices.map(({ move, ...choice }) => ({ ...choice, value: move })),
        }
      : {
          type: ComponentType.TextInput,
          custom_id: FORM_TEXT,
          style: TextInputStyle.Paragraph,
          placeholder: input.placeholder,
          max_length: input.maxLength,
        },
});

export const renderModal = (
  { title, paragraphs }: Omit<Form, 'submit'>,
  inputs: Input[],
  action: CustomId,
): APIModalInteractionResponseCallbackData => ({
  title,
  custom_id: makeCustomId(action, 0),
  components: [
    ...paragraphs.map((content) => ({ type: ComponentType.TextDisplay as const, content })),
    ...inputs.map(presentInput),
  ],
});

/** The id holds the board's revision, so a phone never shows an earlier form from its cache. */
export function renderForm(
  form: Form,
  board: Pick<CustomId, 'session' | 'count'>,
): APIModalInteractionResponseCallbackData {
  const { submit } = form;
  return 'move' in submit
    ? renderModal(form, [], control('move', { ...board, text: submit.move }))
    : renderModal(form, [submit], control('move', { ...board, text: '' }));
}

/** Someone who has turned embeds off would see buttons and nothing else. Said once, in the first language given. */
export const withEmbedsLine = (t: Translator, message: Message): Message =>
  message.embeds.length === 0 || /^-# /m.test(message.content)
    ? message
    : { ...message, content: `${message.content}\n-# ${t('embeds-off')}`.trimStart() };
