import Sqlite from 'better-sqlite3';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { Best } from '../../engine/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { verbatim } from '../../i18n/translator.ts';
import { GIVEN_UP } from '../../sessions/records/given-up.ts';
import { seedKeyOf } from '../../sessions/seeds/codes.ts';
import { readState } from '../states.ts';
import { FORMAT_1, type EnglishBest } from './format-1.ts';

const gameOf = (id: string): Game | undefined => GAMES.find((game) => game.id === id);

function messageOf(game: string, sentence: string | null): string | null {
  if (sentence === null) return null;
  if (sentence === 'Gave up') return JSON.stringify(GIVEN_UP.summary);
  return JSON.stringify(FORMAT_1[game]?.sentence(sentence) ?? verbatim(sentence));
}

function bestsOf(game: string, json: string): string {
  const bests = (JSON.parse(json) as EnglishBest[]).map(
    (best): Best =>
      FORMAT_1[game]?.best(best) ?? {
        key: best.name,
        value: best.value,
        name: verbatim(best.name),
        text: verbatim(best.text),
      },
  );
  return JSON.stringify(bests);
}

function seedKeyOfRow(id: string, seed: string, options: string): string | null {
  const game = gameOf(id);
  return game
    ? seedKeyOf(game, { edition: 1, seed, options: JSON.parse(options) as Options })
    : null;
}

function pointsOf(id: string, format: number, stored: string): number {
  const game = gameOf(id);
  try {
    return game?.editions[0]?.result(readState(game, format, stored))?.points ?? 0;
  } catch {
    // One unreadable game must not keep the whole database shut.
    return 0;
  }
}

/** What migrations need from the games, as SQL functions. Released migrations call them for good. */
export function lendUpgrades(sqlite: Sqlite.Database): void {
  sqlite
    .function('phrase_of', messageOf)
    .function('bests_of', bestsOf)
    .function('luck_of', seedKeyOfRow)
    .function('points_of', pointsOf);
}
