import type { Select } from './limits.ts';
import type { Input, Modal } from './modal-limits.ts';
import type { Resolved } from './resolved.ts';
import { PICKERS, presetOf } from './selects.ts';

/** By the input's custom_id: the text typed, the values chosen, or anything for a ticked box. */
export type Entries = Readonly<Record<string, readonly string[]>>;

/** Throws for a choice that Discord's client would not let a user make. */
export function checkChosen(
  input: Select | Extract<Input, { type: 22 }>,
  values: readonly string[],
  resolved: Resolved,
): void {
  const most = input.max_values ?? (input.type === 22 ? input.options.length : 1);
  const least = input.min_values ?? 1;
  if (values.length < least || values.length > most) {
    throw new Error(`Choose ${least === most ? most : `${least} to ${most}`}.`);
  }
  for (const value of values) {
    const wanted =
      'options' in input
        ? !input.options.some((it) => it.value === value) && 'one of the options'
        : resolved.add(PICKERS[input.type], value, input.channel_types);
    if (wanted) throw new Error(`${value} is not ${wanted}.`);
  }
}

function entered(
  input: Input,
  label: string,
  values: readonly string[],
  resolved: Resolved,
): object {
  if (input.type === 23) return { value: values.length > 0 };
  const { required = true } = input;
  if (required && !values.some(Boolean)) throw new Error(`“${label}” needs an answer.`);
  if (input.type === 21) return { value: values[0] ?? null };
  if (input.type !== 4) {
    if (values.length > 0) checkChosen(input, values, resolved);
    return { values };
  }
  const [value = ''] = values;
  const { min_length = 0, max_length = 4000 } = input;
  if (value !== '' && (value.length < min_length || value.length > max_length)) {
    throw new Error(`“${label}” takes ${min_length} to ${max_length} characters.`);
  }
  return { value };
}

/** A modal submit's `data`. Throws for what Discord's client would not let a user send. */
export function submission(modal: Modal, entries: Entries, resolved: Resolved): object {
  let id = 0;
  const components = modal.components.map((part) => {
    if (part.type === 10) return { type: part.type, id: ++id };
    const input = part.component;
    const { type, custom_id } = input;
    const answer = entered(input, part.label, entries[custom_id] ?? presetOf(input), resolved);
    return { type: part.type, id: ++id, component: { type, id: ++id, custom_id, ...answer } };
  });
  return { custom_id: modal.custom_id, components, resolved: resolved.json() };
}
