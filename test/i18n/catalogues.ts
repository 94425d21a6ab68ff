import { readdirSync, readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { GAMES } from '../../src/games/registry.ts';
import { catalogue } from '../../src/i18n/bot-catalogue.ts';

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name}`),
  );

/** What the bot reads from every game's catalogue. */
export const GAME_MESSAGES = [
  'title',
  'name',
  'pitch',
  'wins',
  'points',
  'ranking',
  'scoring',
  'in-post',
].map((id) => `game-${id}`);

export const CATALOGUES = [
  ...GAMES.map(({ id, catalogue, editions }) => ({
    name: id,
    catalogue,
    sources: sourcesIn(`src/games/${id}`),
    lent: [
      ...GAME_MESSAGES,
      ...editions
        .at(-1)
        .options.filter(({ kind }) => kind === 'integer')
        .map(({ name }) => `option-${name}.set`),
    ],
    borrowed: [],
  })),
  {
    name: 'bot',
    catalogue,
    sources: sourcesIn('src/sessions', 'src/discord', 'src/cli', 'src/app', 'src/features'),
    lent: [],
    borrowed: [...GAME_MESSAGES, 'option-turns.set'],
  },
];

class Contents extends Visitor {
  variables = new Set();
  references = new Set();
  text = '';

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id, attribute }) {
    this.references.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }

  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  visitTextElement({ value }) {
    this.text += `${value} `;
  }
}

/** One language's file: each message, attribute and term by its id, and what does not parse. */
export function readMessages({ folders }, language) {
  const { body } = parse(
    folders.map((folder) => readFileSync(new URL(`${language}.ftl`, folder), 'utf8')).join('\n'),
    {},
  );
  const patterns = body.flatMap(({ type, id, value, attributes }) => {
    if (type === 'Term') return [[`-${id.name}`, value]];
    if (type !== 'Message') return [];
    const parts = attributes.map((part) => [`${id.name}.${part.id.name}`, part.value]);
    return value ? [[id.name, value], ...parts] : parts;
  });
  const entries = new Map(
    patterns.map(([id, pattern]) => {
      const contents = new Contents();
      contents.visit(pattern);
      return [id, contents];
    }),
  );
  const ids = patterns.map(([id]) => id);
  /** With those of the messages that it quotes. */
  const variablesOf = (id) => {
    const { variables = [], references = [] } = id.startsWith('-') ? {} : (entries.get(id) ?? {});
    return [...new Set([...variables, ...[...references].flatMap(variablesOf)])].sort();
  };
  return {
    entries,
    ids: ids.filter((id) => !id.startsWith('-')),
    variablesOf,
    repeated: ids.filter((id, i) => ids.indexOf(id) !== i),
    junk: body.filter(({ type }) => type === 'Junk').map(({ content }) => content),
  };
}
