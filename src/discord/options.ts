import type { CommandOption } from '../core/options.ts';
import { GAMES } from '../games/registry.ts';

// Options that several commands share.

export const gameOption = (description: string, required = false): CommandOption => ({
  name: 'game',
  description,
  required,
  kind: 'choice',
  choices: GAMES.map(({ id, title }) => ({ value: id, label: title })),
});

export const PRIVATE_OPTION: CommandOption = {
  name: 'private',
  description: 'Show the board to you alone',
  kind: 'boolean',
};
