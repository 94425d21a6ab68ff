import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const layers = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})[/.]`,
  message: 'Imports run one way: cli → app → features → discord → sessions → games → engine.',
});
const discord = {
  group: ['discord.js'],
  message: 'Only discord/, features/ and app/ speak discord.js.',
};
const outsideWorld = {
  regex: '^(better-sqlite3|drizzle-orm|pino|piscina|ws|dotenv|node:(?!crypto$|util$))',
  message: 'A game knows nothing of the database, the network or the disk.',
};
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const sealed = {
  regex: String.raw`/sessions/(load|session)\.ts$`,
  importNames: ['secretSetupOf', 'storedState', 'storedLog', 'getUnsealed'],
  message: 'These give what a contest seals. Show a game through its Session.',
};
const otherFeature = {
  regex: String.raw`^\.\./[^.]`,
  message: "A feature does not import another's files. Lead into it with a button or press().",
};
const outer = ['playground', 'app', 'cli'];
const bot = ['features', 'discord', ...outer];

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Tests and configuration carry no annotations, so the rules that need types cannot judge them.
  { files: ['test/**', '**/*.js'], extends: [ts.configs.disableTypeChecked] },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  forbid('src/engine/**', layers('games', 'sessions', 'db', ...bot), discord, outsideWorld),
  forbid('src/i18n/**', layers('games', 'sessions', 'db', ...bot), discord),
  forbid('src/games/**', layers('sessions', 'db', ...bot), discord, outsideWorld),
  forbid('src/{db,sessions,pictures}/**', layers(...bot), discord),
  forbid('src/discord/**', layers('features', ...outer), sealed),
  forbid('src/features/**', layers(...outer), sealed, otherFeature),
  forbid('src/features/*/*/**/*.ts', layers(...outer), sealed, {
    ...otherFeature,
    regex: '^\\.\\./\\.\\./[^.]',
  }),
  forbid('src/app/**', layers('cli')),
  // The mock Discord judges the bot, so it shares no code with it.
  forbid(
    'src/playground/**',
    layers('games', 'sessions', 'db', 'features', 'discord', 'app', 'cli'),
  ),
  {
    files: ['src/engine/**', 'src/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a named stream of the seed.' },
      ],
    },
  },
);
