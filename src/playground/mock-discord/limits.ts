import { z } from 'zod';
import { sum } from '../../engine/lists.ts';
import { embedTexts } from './embed-texts.ts';

export const text = (max: number): z.ZodString => z.string().min(1).max(max);
export const optionalText = (max: number): z.ZodOptional<z.ZodNullable<z.ZodString>> =>
  z.string().max(max).nullish();
export const distinct = (items: readonly unknown[]): boolean =>
  new Set(items).size === items.length;

const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
// The pattern is thousands of alternatives, and a bot sends the same few emoji on every press.
const knownEmoji = new Set<string>();

function isEmoji(name: string): boolean {
  if (!knownEmoji.has(name) && ONE_EMOJI.test(name)) knownEmoji.add(name);
  return knownEmoji.has(name);
}

const emoji = z
  .object({ id: z.string().regex(/^\d+$/).nullish(), name: text(32) })
  .refine(({ id, name }) => id ?? isEmoji(name), 'Invalid emoji');
export const customId = text(100);
const LINK = 5;

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === LINK ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button takes a url, any other a custom_id',
  );

export const choice = z.object({
  label: text(100),
  value: text(100),
  description: optionalText(100),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});
export const choices = <T extends z.ZodType<{ value: string }>>(
  item: T,
  min: number,
  max: number,
): z.ZodArray<T> =>
  z
    .array(item)
    .min(min)
    .max(max)
    .refine((items) => distinct(items.map(({ value }) => value)), 'Option values must differ');

export const counts = (
  max: number,
): Record<'min_values' | 'max_values', z.ZodOptional<z.ZodInt>> => ({
  min_values: z.int().min(0).max(max).optional(),
  max_values: z.int().min(1).max(max).optional(),
});
const menu = {
  custom_id: customId,
  placeholder: optionalText(150),
  disabled: z.boolean().optional(),
  ...counts(25),
};
export const stringSelect = z.object({
  type: z.literal(3),
  ...menu,
  options: choices(choice, 1, 25),
});
/** A select of users, roles or channels. */
export const picker = z.object({
  type: z.literal([5, 6, 8]),
  ...menu,
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.object({ id: z.string(), type: z.enum(['user', 'role', 'channel']) }))
    .max(25)
    .optional(),
});

/** A select cannot ask for more options than it has, or preset more than it takes. */
export function countsFit(it: Select): boolean {
  const { min_values = 1, max_values = 1 } = it;
  const preset = it.type === 3 ? it.options.filter((item) => item.default) : it.default_values;
  const offered = it.type === 3 ? it.options.length : Infinity;
  return Math.max(min_values, preset?.length ?? 0) <= max_values && max_values <= offered;
}
export const COUNTS = 'min_values, max_values and the defaults must fit the options';

const row = z.object({
  type: z.literal(1),
  components: z
    .array(
      z.discriminatedUnion('type', [
        button,
        stringSelect.refine(countsFit, COUNTS),
        picker.refine(countsFit, COUNTS),
      ]),
    )
    .min(1)
    .max(5)
    .refine(
      (items) => items.length === 1 || items.every(({ type }) => type === 2),
      'A select takes a whole row',
    ),
});

const embed = z.object({
  author: z.object({ name: text(256) }).optional(),
  title: optionalText(256),
  description: optionalText(4096),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  footer: z.object({ text: text(2048) }).optional(),
  image: z.object({ url: z.string().regex(/^(https?|attachment):\/\/./) }).optional(),
});

const embedLength = (it: Embed): number => sum(embedTexts(it).map(({ length }) => length));

function distinctIds(rows: Row[]): boolean {
  const ids: string[] = [];
  for (const { components } of rows) {
    for (const { custom_id } of components) if (custom_id) ids.push(custom_id);
  }
  return distinct(ids);
}

/** What a bot sends to make or change a message. */
export const messageBody = z.object({
  content: optionalText(2000),
  embeds: z
    .array(embed)
    .max(10)
    .superRefine((embeds, context) => {
      const lengths = embeds.map(embedLength);
      if (embeds.some((it, i) => lengths[i] === 0 && !it.image))
        context.addIssue('An embed cannot be empty');
      if (sum(lengths) > 6000) context.addIssue('Embeds hold at most 6000 characters in all');
    })
    .nullish(),
  components: z.array(row).max(5).refine(distinctIds, 'Each custom_id must differ').nullish(),
  flags: z.int().nullish(),
  attachments: z
    .array(
      z.object({
        id: z.coerce.string(),
        filename: optionalText(1024),
        description: optionalText(1024),
      }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: z
    .object({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
      users: z.array(z.string()).max(100).optional(),
      roles: z.array(z.string()).max(100).optional(),
    })
    .refine(
      (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
      'A kind of mention is either parsed or listed',
    )
    .nullish(),
});

export type Embed = z.infer<typeof embed>;
export type Row = z.infer<typeof row>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect | typeof picker>;
export type MessageBody = z.infer<typeof messageBody>;
