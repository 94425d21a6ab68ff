import {
  ButtonStyle,
  ChannelType,
  ComponentType,
  parseEmoji,
  SelectMenuDefaultValueType,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIMessageComponentEmoji,
  type AttachmentPayload,
} from 'discord.js';
import type { Picture } from '../engine/pictures.ts';
import type { Button, Page, Row } from '../engine/screen.ts';
import { customId, makeCustomId, type CustomId } from './custom-id.ts';

/** The first three are always sent, because an update keeps the fields that it omits. */
export interface Message {
  content: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  files?: AttachmentPayload[];
  /** Drawn into the first embed as the message is sent. */
  picture?: Picture;
  /** Who is notified, if the content of a new message mentions them. Nobody else ever is. */
  pings?: { users?: string[]; roles?: string[] };
  /** Learns where a new message landed, so that a job can edit it later. */
  onPosted?: (posted: { channelId: string; id: string }) => Promise<void>;
  /** A fuller version, which takes a worker to make. This one is sent if that fails. */
  fuller?: () => Promise<Message>;
}

/** Discord's own menu of a server's roles, channels or members. The handler reads `interaction.values`. */
export interface Picker {
  picks: 'role' | 'channel' | 'user';
  placeholder: string;
  /** It can be cleared, which gives no values. */
  chosen: string | null;
  action: CustomId;
}

export type Rows = (Row<CustomId> | Picker)[];

/** A page with what goes around it. Discord draws no markdown in `author` and `footer`. */
export interface Framed extends Page {
  rows?: Rows;
  author?: string;
  footer?: string;
}

export const SOULSEED_COLOUR = 0x8b7cf6;

export const POST_CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function emojiOf(text: string | undefined): APIMessageComponentEmoji | undefined {
  const emoji = text ? parseEmoji(text) : null;
  return emoji ? { name: emoji.name, id: emoji.id } : undefined;
}

function renderPicker(
  { picks, placeholder, chosen }: Picker,
  custom_id: string,
): APIComponentInMessageActionRow {
  const menu = { custom_id, placeholder, min_values: 0 };
  const ids = chosen === null ? [] : [chosen];
  if (picks === 'user') {
    const default_values = ids.map((id) => ({
      id,
      type: SelectMenuDefaultValueType.User as const,
    }));
    return { ...menu, type: ComponentType.UserSelect, default_values };
  }
  return picks === 'role'
    ? {
        ...menu,
        type: ComponentType.RoleSelect,
        default_values: ids.map((id) => ({ id, type: SelectMenuDefaultValueType.Role })),
      }
    : {
        ...menu,
        type: ComponentType.ChannelSelect,
        channel_types: [...POST_CHANNEL_TYPES],
        default_values: ids.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
      };
}

function renderRows(rows: Rows): Message['components'] {
  let slot = 0;
  const id = (action: CustomId): string => makeCustomId(action, slot++);

  function renderRow(row: Rows[number]): APIComponentInMessageActionRow[] {
    if ('picks' in row) return [renderPicker(row, id(row.action))];
    if (Array.isArray(row)) {
      return row.map(({ label, emoji, style, disabled, action }) => ({
        type: ComponentType.Button,
        style: STYLES[style ?? 'plain'],
        custom_id: id(action),
        label,
        emoji: emojiOf(emoji),
        disabled,
      }));
    }
    return [
      {
        type: ComponentType.StringSelect,
        custom_id: id(customId('menu')),
        placeholder: row.placeholder,
        disabled: row.disabled,
        options: row.items.map(({ label, description, emoji, action }) => ({
          value: id(action),
          label,
          description,
          emoji: emojiOf(emoji),
        })),
      },
    ];
  }

  return rows
    .map(renderRow)
    .filter((components) => components.length > 0)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** Discord's limit for one embed. A message's embeds may hold 6000 characters together. */
const DESCRIPTION_LENGTH = 4096;

/** A body that is too long for one embed, as a crowded board's can be, goes on in a second one. */
function descriptionsOf(body: string): string[] {
  const gap = body.length > DESCRIPTION_LENGTH ? body.lastIndexOf('\n\n', DESCRIPTION_LENGTH) : -1;
  return gap < 0 ? [body] : [body.slice(0, gap), body.slice(gap + 2)];
}

/** A row with no buttons is left out. */
export function render(page: Framed): Message {
  const head: APIEmbed = {
    title: page.title || undefined,
    author: page.author ? { name: page.author } : undefined,
  };
  const foot: APIEmbed = {
    fields: (page.fields ?? []).map(({ name, text, inline }) => ({ name, value: text, inline })),
    footer: page.footer ? { text: page.footer } : undefined,
  };
  const embeds = descriptionsOf(page.body).map((description, i, all) => ({
    ...(i === 0 && head),
    description: description || undefined,
    color: page.colour,
    ...(i === all.length - 1 && foot),
  }));
  // Discord draws a picture at the foot of its embed, so what goes under it is a second one.
  const caption = page.caption ? [{ description: page.caption, color: page.colour }] : [];
  return {
    content: '',
    embeds: [...embeds, ...caption],
    components: renderRows(page.rows ?? []),
    picture: page.picture,
  };
}

export const plainMessage = (content: string, rows: Rows = []): Message => ({
  content,
  embeds: [],
  components: renderRows(rows),
});

/** Yes has a row to itself, so that a thumb meant for No does not find it. */
export const confirmRows = (yes: Button<CustomId>, no: Button<CustomId>): Rows => [
  [{ ...yes, style: 'danger' }],
  [{ ...no, style: 'primary' }],
];
