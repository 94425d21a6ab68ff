import type { Input, Modal } from './limits.ts';

/** By the input's custom_id: the text typed, the values chosen, or anything for a ticked box. */
export type Entries = Readonly<Record<string, readonly string[]>>;

export function presetOf(input: Input): string[] {
  if (input.type === 4) return input.value ? [input.value] : [];
  return 'options' in input ? input.options.filter((it) => it.default).map((it) => it.value) : [];
}

function entered(input: Input, label: string, values: readonly string[]): object {
  const { required = input.type !== 23 } = input;
  if (required && !values.some(Boolean)) throw new Error(`“${label}” needs an answer.`);
  if (input.type === 23) return { value: values.length > 0 };
  if (input.type === 21) return { value: values[0] ?? null };
  if (input.type !== 4) return { values };
  const [value = ''] = values;
  const { min_length = 0, max_length = 4000 } = input;
  if (value !== '' && (value.length < min_length || value.length > max_length)) {
    throw new Error(`“${label}” takes ${min_length} to ${max_length} characters.`);
  }
  return { value };
}

/** A modal submit's `data`. Throws for what Discord's client would not let a user send. */
export function submission(modal: Modal, entries: Entries): object {
  let id = 0;
  const components = modal.components.map((part) => {
    if (part.type === 10) return { type: part.type, id: ++id };
    const input = part.component;
    const { type, custom_id } = input;
    const answer = entered(input, part.label, entries[custom_id] ?? presetOf(input));
    return { type: part.type, id: ++id, component: { type, id: ++id, custom_id, ...answer } };
  });
  return { custom_id: modal.custom_id, components };
}
