import type { Select } from './limits.ts';
import type { Input } from './modal-limits.ts';
import type { Message } from './message.ts';

/** The selects whose options Discord supplies, by component type. */
export const PICKERS = { 5: 'user', 6: 'role', 8: 'channel' } as const;

export const selectsOf = ({ components }: Message): Select[] =>
  components.flatMap((row) => row.components.filter((it) => it.type !== 2));

/** What a select or a modal's input holds before anyone touches it. */
export function presetOf(input: Input | Select): string[] {
  if (input.type === 4) return input.value ? [input.value] : [];
  if (input.type === 23) return input.default ? ['on'] : [];
  if ('options' in input) return input.options.filter((it) => it.default).map((it) => it.value);
  return (input.default_values ?? []).map(({ id }) => id);
}
