import { crc32 } from 'node:zlib';
import {
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData,
} from 'discord.js';
import type { Form } from '../engine/screen.ts';
import { makeCustomId, type CustomId } from './custom-id.ts';

export type Modal = APIModalInteractionResponseCallbackData;

/** The ids of the radio group and the text box. */
export const FORM_CHOICE = 'choice';
export const FORM_TEXT = 'text';

/** A text box may open with a `value` in it. */
type Input = Exclude<Form['submit'], { move: string }> & { value?: string };

const renderInput = (input: Input): Modal['components'][number] => ({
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
          value: input.value,
        },
});

/** Phones cache a modal by its id, so the id's slot is a checksum of what this one holds. */
export function renderModal(
  { title, paragraphs }: Omit<Form, 'submit'>,
  inputs: Input[],
  id: CustomId,
): Modal {
  const components = [
    ...paragraphs.map((content) => ({ type: ComponentType.TextDisplay as const, content })),
    ...inputs.map(renderInput),
  ];
  return {
    title,
    components,
    custom_id: makeCustomId(id, crc32(JSON.stringify(components)) % 10_000),
  };
}
