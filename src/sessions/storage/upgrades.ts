import Sqlite from 'better-sqlite3';
import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import type { Best } from '../../core/rules.ts';
import { verbatim } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { GIVEN_UP } from '../records/given-up.ts';
import { luckOf } from '../seeds/codes.ts';
import { readState } from './states.ts';

const gameOf = (id: string): Game | undefined => GAMES.find((game) => game.id === id);

type FirstBest = { name: string; value: number; text: string };

function phraseOf(game: string, sentence: string | null): string | null {
  if (sentence === null) return null;
  if (sentence === 'Gave up') return JSON.stringify(GIVEN_UP.summary);
  return JSON.stringify(gameOf(game)?.saves.phraseOf?.(sentence) ?? verbatim(sentence));
}

function bestsOf(game: string, json: string): string {
  const bests = (JSON.parse(json) as FirstBest[]).map(
    (best): Best =>
      gameOf(game)?.saves.bestOf?.(best) ?? {
        key: best.name,
        value: best.value,
        name: verbatim(best.name),
        text: verbatim(best.text),
      },
  );
  return JSON.stringify(bests);
}

function luckOfRow(id: string, seed: string, options: string): string | null {
  const game = gameOf(id);
  return game ? luckOf(game, { edition: 1, seed, options: JSON.parse(options) as Options }) : null;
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
    .function('phrase_of', phraseOf)
    .function('bests_of', bestsOf)
    .function('luck_of', luckOfRow)
    .function('points_of', pointsOf);
}
