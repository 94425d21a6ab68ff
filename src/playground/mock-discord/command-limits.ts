import { z } from 'zod';
import { sum } from '../../engine/lists.ts';
import { distinct, text } from './limits.ts';

export const OptionType = {
  text: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
} as const;
export const SUBCOMMAND = 1;

const LOCALES = `ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it ja ko lt nl no
  pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`.split(/\s+/);

export type Localizations = Partial<Record<string, string>> | null | undefined;

const localized = (value: z.ZodString): z.ZodOptional<z.ZodType<Localizations>> =>
  z.partialRecord(z.enum(LOCALES), value).nullable().optional();

const commandName = z
  .string()
  .regex(/^[-_\p{L}\p{N}]{1,32}$/u, 'A name is 1 to 32 letters, digits, - or _')
  .refine((name) => name === name.toLowerCase(), 'A name is in lower case');
const named = (items: readonly { name: string }[]): boolean =>
  distinct(items.map(({ name }) => name));

const naming = {
  name: commandName,
  name_localizations: localized(commandName),
  description: text(100),
  description_localizations: localized(text(100)),
};

const choice = z.object({
  name: text(100),
  name_localizations: localized(text(100)),
  value: z.union([text(100), z.number()]),
});

export const suggestionsBody = z.object({ choices: z.array(choice).max(25) });

const commandOption = z
  .looseObject({
    type: z.enum(OptionType, 'The mock does not know this type of option'),
    ...naming,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z.array(choice).max(25).optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine(
    (it) => !it.autocomplete || (it.type <= OptionType.integer && !it.choices?.length),
    'Autocomplete is for text and numbers without choices',
  );

const requiredFirst = (options: readonly Record<string, unknown>[]): boolean =>
  options.every((it, i) => !it.required || i === 0 || options[i - 1]?.required);

const plainOptions = z
  .array(commandOption)
  .max(25)
  .refine(named, 'Option names must differ')
  .refine(requiredFirst, 'Required options come first');

const subcommand = z.looseObject({
  type: z.literal(SUBCOMMAND),
  ...naming,
  options: plainOptions.optional(),
});

/** Of a field's translations, only the longest counts. */
const longest = (plain: string, others: Localizations): number =>
  Math.max(plain.length, ...Object.values(others ?? {}).map((it) => it?.length ?? 0));
const described = (it: z.infer<z.ZodObject<typeof naming>>): number =>
  longest(it.name, it.name_localizations) + longest(it.description, it.description_localizations);
const choiceLength = (it: Choice): number =>
  longest(it.name, it.name_localizations) + String(it.value).length;
const optionLength = (it: CommandOption | Subcommand): number =>
  described(it) +
  sum(
    it.type === SUBCOMMAND
      ? (it.options ?? []).map(optionLength)
      : (it.choices ?? []).map(choiceLength),
  );

const command = z
  .looseObject({
    type: z.literal([1, 4]).default(1),
    ...naming,
    options: z
      .array(z.discriminatedUnion('type', [commandOption, subcommand]))
      .max(25)
      .refine(named, 'Option names must differ')
      .refine(requiredFirst, 'Required options come first')
      .refine(
        (options) => new Set(options.map(({ type }) => type === SUBCOMMAND)).size < 2,
        'Subcommands cannot stand beside other options',
      )
      .optional(),
    default_member_permissions: z.coerce.string().regex(/^\d+$/).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
  })
  .refine(
    (it) => described(it) + sum((it.options ?? []).map(optionLength)) <= 8000,
    'A command holds at most 8000 characters in all',
  );

export const commandsBody = z.array(command).max(100).refine(named, 'Command names must differ');

export type Choice = z.infer<typeof choice>;
export type CommandOption = z.infer<typeof commandOption>;
type Subcommand = z.infer<typeof subcommand>;
export type CommandBody = z.infer<typeof command>;
