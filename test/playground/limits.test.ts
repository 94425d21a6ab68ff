import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Commands } from '../../src/playground/mock-discord/commands.ts';
import { messageProblems, modalProblems } from '../../src/playground/mock-discord/index.ts';
import { button, choices, label, modal, radio, row, select } from './client.ts';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => range(count).map((i) => make(`n${i}`));
const embed = (it) => ({ embeds: [it] });
const field = (extra) => ({ name: 'n', value: 'v', ...extra });
const control = (...items) => ({ components: [row(...items)] });
const item = (extra) => control(select({ options: [{ label: 'l', value: 'v', ...extra }] }));
const terms = () => ({ type: 10, content: 'Terms' });
const option = (name, extra = {}) => ({ type: 3, name, description: 'd', ...extra });
const command = (extra) => [{ name: 'go', description: 'd', ...extra }];
const named = (size) => (name) => ({ name: name.padEnd(size, 'x'), value: name });

function commandProblems(body) {
  try {
    new Commands().replace(body);
    return [];
  } catch (error) {
    return [error.message];
  }
}

/** `limits` build a body of a given size; `faults` are wrong at any size. */
function check(problems, limits, faults) {
  test.each(limits)('%s may reach %i and no more', (_, limit, build) => {
    expect(problems(build(limit))).toEqual([]);
    expect(problems(build(limit + 1))).toHaveLength(1);
  });
  test.each(faults)('%s is refused', (_, body) => expect(problems(body)).not.toEqual([]));
}

describe('a message', () => {
  check(
    messageProblems,
    [
      ['content', 2000, (n) => ({ content: x(n) })],
      ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
      ['a title', 256, (n) => embed({ title: x(n) })],
      ['an author', 256, (n) => embed({ author: { name: x(n) } })],
      ['a description', 4096, (n) => embed({ description: x(n) })],
      ['fields', 25, (n) => embed({ fields: many(n, () => field({})) })],
      ['a field name', 256, (n) => embed({ fields: [field({ name: x(n) })] })],
      ['a field value', 1024, (n) => embed({ fields: [field({ value: x(n) })] })],
      ['a footer', 2048, (n) => embed({ footer: { text: x(n) } })],
      [
        'all embeds',
        6000,
        (n) => ({ embeds: [3000, n - 3000].map((k) => ({ description: x(k) })) }),
      ],
      ['rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
      ['a row', 5, (n) => control(...many(n, button))],
      ['a label', 80, (n) => control(button('a', { label: x(n) }))],
      ['a custom_id', 100, (n) => control(button(x(n), { label: 'a' }))],
      ['a select', 25, (n) => control(select({ options: choices(n) }))],
      ['a placeholder', 150, (n) => control(select({ placeholder: x(n) }))],
      ["an item's label", 100, (n) => item({ label: x(n) })],
      ["an item's value", 100, (n) => item({ value: x(n) })],
      ["an item's description", 100, (n) => item({ description: x(n) })],
      ['emoji', 150, (n) => embed({ description: '🟥'.repeat(n) })],
      [
        'joined emoji',
        150,
        (n) => embed({ description: '🧙‍♀️1️⃣🇦​'.repeat(50) + '❤️'.repeat(n - 150) }),
      ],
      [
        'spans',
        150,
        (n) => ({ content: '**a** `b*` \\* \\_ _c_ '.repeat(50) + '🟥'.repeat(n - 150) }),
      ],
    ],
    [
      ['nothing', { content: ' ', embeds: [] }],
      ['an empty embed', embed({})],
      ['an empty field', embed({ fields: [field({ value: '' })] })],
      ['an empty row', control()],
      ['a blank button', control(button('a', { label: undefined }))],
      ['an empty custom_id', control(button('', { label: 'a' }))],
      [
        'a repeated custom_id',
        { components: [row(button('a')), row(button('a', { disabled: true }))] },
      ],
      ['a glyph for an emoji', control(button('a', { emoji: { name: '★' } }))],
      ['an emoji without U+FE0F', control(button('a', { emoji: { name: '\u2694' } }))],
      ['two emoji on an item', item({ emoji: { name: '🟥🟥' } })],
      ['a select beside a button', control(select(), button('a'))],
      ['an empty select', control(select({ options: [] }))],
      ['a repeated value', control(select({ options: [...choices(1), ...choices(1)] }))],
    ],
  );
});

describe('a modal', () => {
  check(
    modalProblems,
    [
      ['a title', 45, (n) => ({ ...modal(terms()), title: x(n) })],
      ['parts', 5, (n) => modal(...many(n, terms))],
      ['a label', 45, (n) => modal(label(select(), { label: x(n) }))],
      ['a description', 100, (n) => modal(label(select(), { description: x(n) }))],
      ['a radio group', 10, (n) => modal(label(radio(choices(n))))],
      ['typed text', 4000, (n) => modal(label({ type: 4, custom_id: 'a', style: 1, value: x(n) }))],
    ],
    [
      ['no parts', modal()],
      ['a button', modal(label(button('a')))],
      ['a bare select', modal(select())],
      ['a disabled select', modal(label(select({ disabled: true })))],
      ['a lone radio button', modal(label(radio(choices(1))))],
      [
        'radio emoji',
        modal(label(radio(choices(2).map((it) => ({ ...it, emoji: { name: '🟥' } }))))),
      ],
      ['a repeated custom_id', modal(label(select()), label(select()))],
    ],
  );
});

describe('a command', () => {
  const wordy = (name) => option(name, { choices: many(25, named(100)) });
  check(
    commandProblems,
    [
      ['a name', 32, (n) => command({ name: x(n) })],
      ['a description', 100, (n) => command({ description: x(n) })],
      ['options', 25, (n) => command({ options: many(n, option) })],
      ['choices', 25, (n) => command({ options: [option('a', { choices: many(n, named(3)) })] })],
      ['options of 2,568 characters', 3, (n) => command({ options: many(n, wordy) })],
    ],
    [
      ['a capital', command({ name: 'Go' })],
      ['a space', command({ name: 'go on' })],
      ['no description', command({ description: '' })],
      ['required last', command({ options: [option('a'), option('b', { required: true })] })],
      ['a repeated option', command({ options: [option('a'), option('a')] })],
      ['a repeated name', [...command({}), ...command({})]],
    ],
  );
});
