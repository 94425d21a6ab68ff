import { z } from 'zod';
import {
  choice,
  choices,
  counts,
  COUNTS,
  countsFit,
  customId,
  distinct,
  optionalText,
  picker,
  stringSelect,
  text,
} from './limits.ts';

const plainChoice = choice.extend({ emoji: z.never('Only a select shows emoji').optional() });
const asked = { custom_id: customId, required: z.boolean().optional() };
const enabled = { ...asked, disabled: z.literal(false, 'A modal disables nothing').optional() };
const input = z.discriminatedUnion('type', [
  stringSelect.extend(enabled).refine(countsFit, COUNTS),
  picker.extend(enabled).refine(countsFit, COUNTS),
  z.object({
    type: z.literal(4),
    ...asked,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    value: optionalText(4000),
    placeholder: optionalText(100),
  }),
  z.object({ type: z.literal(21), ...asked, options: choices(plainChoice, 2, 10) }),
  z.object({ type: z.literal(22), ...asked, ...counts(10), options: choices(plainChoice, 1, 10) }),
  z.object({ type: z.literal(23), custom_id: customId, default: z.boolean().optional() }),
]);

export const modalBody = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal(10), content: text(4000) }),
        z.object({
          type: z.literal(18),
          label: text(45),
          description: optionalText(100),
          component: input.refine(
            (it) => !('min_values' in it) || it.min_values !== 0 || it.required === false,
            'A required input takes at least one value',
          ),
        }),
      ]),
    )
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((it) => (it.type === 18 ? it.component.custom_id : []))),
      'Each custom_id must differ',
    ),
});

export type Input = z.infer<typeof input>;
export type Modal = z.infer<typeof modalBody>;
