import { allOf, oneOf } from '../../i18n/english.ts';
import type { CommandOption } from '../mock-discord/command-limits.ts';
import type { Command } from '../mock-discord/commands.ts';

const TEXT = 3;
const BOOLEAN = 5;
const TRUTHS = [
  { name: 'True', value: true },
  { name: 'False', value: false },
];

type Value = string | number | boolean;

interface Line {
  name: string;
  command: Command | undefined;
  /** Whatever follows the name. */
  rest: string;
}

/** An option and the text typed for it, which begins at `start` in the line's `rest`. */
interface Part {
  name: string;
  option: CommandOption | undefined;
  start: number;
  text: string;
}

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line once this is chosen. */
  line: string;
}

export type Reading = { name: string; options: Record<string, Value> } | { error: string };

const choicesOf = (option: CommandOption): { name: string; value: Value }[] | undefined =>
  option.type === BOOLEAN ? TRUTHS : option.choices;

const isFreeText = (option: CommandOption | undefined): boolean =>
  option?.type === TEXT && !option.choices;

function split(text: string, commands: Command[]): Line | undefined {
  const [, typed, rest = ''] = /^\s*\/(\S*)(.*)$/s.exec(text) ?? [];
  if (typed === undefined) return undefined;
  const name = typed.toLowerCase();
  const find = (wanted: string): Command | undefined => commands.find((it) => it.name === wanted);
  if (!commands.some((it) => it.name.startsWith(`${name} `)))
    return { name, rest, command: find(name) };
  const [, subcommand = '', after = ''] = /^\s*(\S*)(.*)$/s.exec(rest) ?? [];
  const whole = `${name} ${subcommand.toLowerCase()}`;
  return { name: whole, rest: after, command: find(whole) };
}

/** One letter wrong, missing, added or swapped. */
function isSlipFor(typed: string, name: string): boolean {
  const shortened = (word: string): string[] => [
    word,
    ...Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1)),
  ];
  return shortened(typed).some((each) => shortened(name).includes(each));
}

/** The first part is the text before any `name:`, which belongs to the first option. */
function partsOf({ options = [] }: Command, rest: string): Part[] {
  let last: Part = { name: options[0]?.name ?? '', option: options[0], start: 0, text: rest };
  const parts = [last];
  for (const match of rest.matchAll(/(?<=\s)([\p{L}_-]+)([:=])/gu)) {
    const name = match[0].slice(0, -1).toLowerCase();
    const begun = parts.length > 1 || rest.slice(0, match.index).trim() !== '';
    const taken = parts.filter(
      (_, i) =>
        i > 0 ||
        rest
          .slice(0, parts[1]?.start ?? match.index)
          .replace(/\S*[:=]$/, '')
          .trim() !== '',
    );
    const unused = options.filter((it) => !taken.some((part) => part.option === it));
    const option = options.find((it) => it.name === name);
    const meant = option ? unused.includes(option) : unused.some((it) => isSlipFor(name, it.name));
    // A seed or a pasted footer may hold colons of its own.
    const isProse = begun || /\s/.test(rest.charAt(match.index + match[0].length));
    if (!meant && isProse && isFreeText(last.option)) continue;
    last.text = rest.slice(last.start, match.index);
    const start = match.index + match[0].length;
    last = { name, option, start, text: rest.slice(start) };
    parts.push(last);
  }
  return parts;
}

/** Text that fits no value is passed on as it is, for the mock Discord to say what was wanted. */
function valueOf(option: CommandOption, text: string): Value {
  if (isFreeText(option)) return text;
  const plain = text.replace(/^["'“‘`@#]|["'”’`]$/g, '').toLowerCase();
  const choice = choicesOf(option)?.find(({ name, value }) =>
    [name, String(value)].some((it) => it.toLowerCase() === plain),
  );
  if (option.type === TEXT) return choice?.value ?? text;
  return choice?.value ?? (/^[-+]?\d+$/.test(plain) ? Number(plain) : text);
}

export function read(text: string, commands: Command[]): Reading {
  const line = split(text, commands);
  if (!line) return { error: 'The bot reads only slash commands. Type / to see them.' };
  const { name, command, rest } = line;
  const meant = commands.filter((it) => it.name.startsWith(name.replace(/ .*|$/, ' ')));
  if (!command && meant.length > 0)
    return { error: `Choose ${oneOf(meant.map((it) => `/${it.name}`))}.` };
  if (!command) return { error: `There is no /${name} command. Type / to see them all.` };
  const names = command.options?.map((it) => it.name);
  const options: Record<string, Value> = {};
  for (const { option, ...part } of partsOf(command, rest)) {
    const typed = part.text.trim();
    if (typed === '' && (option || part.start === 0)) continue;
    if (!names) return { error: `/${name} takes no options.` };
    if (!option) return { error: `/${name} has no ${part.name} option. It has ${allOf(names)}.` };
    if (option.name in options) return { error: `The ${option.name} option is given twice.` };
    const colonless = names.find(
      (it) => part.start === 0 && new RegExp(`^${it} \\S+$`, 'i').test(typed),
    );
    if (colonless)
      return {
        error: `Write ${colonless}: with a colon. If that is all the ${option.name}, write ${option.name}: before it.`,
      };
    options[option.name] = valueOf(option, typed);
  }
  return { name, options };
}

function describe({ description, required, min_value, max_value }: CommandOption): string {
  const range = max_value === undefined ? '' : `${min_value ?? 0} to ${max_value}. `;
  return `${required ? 'Required. ' : ''}${range}${description}`;
}

/** A command's name, and then the first option that it cannot do without. */
export function opening({ name, options }: Command): string {
  const needed = options?.find(({ required }) => required);
  return needed ? `/${name} ${needed.name}:` : `/${name} `;
}

/** An option that is being typed, whose suggestions come from the bot. */
export interface Asking {
  name: string;
  option: string;
  typed: string;
  /** Those before it. */
  options: Record<string, Value>;
}

/** `before` is the line up to that option's text. */
export function asking(
  text: string,
  commands: Command[],
): (Asking & { before: string }) | undefined {
  const { command, rest = '' } = split(text, commands) ?? {};
  const last = command && partsOf(command, rest).slice(1).at(-1);
  if (!command || !last?.option?.autocomplete || /\S\s$/.test(last.text)) return undefined;
  const before = `/${command.name}${rest.slice(0, last.start)}`;
  const earlier = read(before, commands);
  const options = 'options' in earlier ? earlier.options : {};
  return { name: command.name, option: last.name, typed: last.text.trim(), options, before };
}

/** Ways to carry on from the end of the line: a command, a choice, or another option. */
export function suggest(text: string, commands: Command[]): Suggestion[] {
  const line = split(text, commands);
  if (!line) return [];
  const { command, rest } = line;
  if (rest === '') {
    return commands
      .filter(({ name }) => name.startsWith(line.name))
      .map((it) => ({ label: `/${it.name}`, detail: it.description, line: opening(it) }));
  }
  if (!command) return [];

  const named = partsOf(command, rest).slice(1);
  const last = named.at(-1);
  if (last?.option && !/\S\s+\S*$/.test(last.text)) {
    const { option } = last;
    const before = `/${command.name}${rest.slice(0, last.start)}`;
    const typed = last.text.trim().toLowerCase();
    const choices = choicesOf(option);
    if (!choices) return [{ label: option.name, detail: describe(option), line: text }];
    return choices
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .map(({ name }) => ({ label: name, detail: '', line: `${before}${name} ` }));
  }

  const stem = text.replace(/\S*$/, '');
  const word = text.slice(stem.length).toLowerCase();
  return (command.options ?? [])
    .filter((it) => it.name.startsWith(word) && !named.some(({ option }) => option === it))
    .map((it) => ({ label: it.name, detail: describe(it), line: `${stem}${it.name}:` }));
}
