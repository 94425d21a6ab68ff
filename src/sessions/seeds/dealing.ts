import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { Setup } from '../../engine/rules.ts';
import { makeCode } from './codes.ts';
import { newSeed } from './seeds.ts';
import { bucketOf, setUp } from './setups.ts';

const rude = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Slurs that obscenity lacks, and that are short enough for the four characters that end a code. */
const SHORT_SLURS =
  /c[o0]{2}n|g[o0]{2}k|p[a4]k[i1]|[s5]p[i1][ck]|n[a4]z[i1]|h[o0]m[o0]|t[a4]rd|gyp|n[i1]g|j[a4]p|w[o0][gp]|kkk|d[a4]g[o0]|kyke|chnk/i;

/** Whether the seed's words in this game's code, or the check after them, spell a slur or a rude word. */
export function spellsRudeWord(game: Game, setup: Setup): boolean {
  const words = makeCode(game, setup).split('-').slice(2);
  return words.some((word) => rude.hasMatch(word)) || SHORT_SLURS.test(words.at(-1) ?? '');
}

/** The first of `deal`'s setups that is fit to show. Every seed that the bot makes up comes through here. */
export function firstClean(game: Game, deal: (attempt: number) => Setup): Setup {
  for (let attempt = 0; ; attempt++) {
    const setup = deal(attempt);
    // A level or a lesson has one code, whatever the seed.
    if (!spellsRudeWord(game, setup) || bucketOf(game, setup) === null) return setup;
  }
}

/** A game on a new seed, in the newest edition. */
export const dealSetup = (game: Game, options: Options, seed = newSeed): Setup =>
  firstClean(game, () => setUp(game, seed(), options));
