// Finds what a test names by the words on it.
import type { Answer } from './interaction.ts';
import type { Component } from './message.ts';
import type { Input } from './modal-limits.ts';

export type Label = string | RegExp;

export function find<T extends Partial<Pick<Component, 'label' | 'emoji' | 'disabled'>>>(
  controls: readonly T[],
  wanted: Label,
): T {
  const matches = (text: string | undefined): boolean =>
    text !== undefined && (typeof wanted === 'string' ? text === wanted : wanted.test(text));
  const found = controls.find((it) => !it.disabled && (matches(it.label) || matches(it.emoji)));
  if (found) return found;
  const labels = controls.map(({ emoji, label, disabled }) =>
    [emoji, label, disabled && '(disabled)'].filter(Boolean).join(' '),
  );
  throw new Error(`Cannot choose ${String(wanted)} among: ${labels.join(' | ')}`);
}

export const inputsOf = ({ modal }: Answer): Input[] =>
  (modal?.components ?? []).flatMap((part) => (part.type === 18 ? part.component : []));

/** Text, the labels of options, the ids of users, roles or channels, or whether a box is ticked. */
export type Filled = Label | Label[] | boolean;

export function valuesOf(input: Input, answer: Filled): string[] {
  if (typeof answer === 'boolean') return answer ? ['on'] : [];
  const options = 'options' in input && input.options.map(({ label, value }) => ({ label, value }));
  return [answer].flat().map((it) => (options ? find(options, it).value : String(it)));
}
