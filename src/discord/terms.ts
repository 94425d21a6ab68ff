import type { Game } from '../engine/game.ts';
import type { Setup } from '../engine/rules.ts';
import { codedOptions, rulesFor } from '../sessions/seeds/setups.ts';
import { gameTranslator } from './audience.ts';
import type { Audience } from './feature.ts';

/** The options that are not at their edition's defaults, such as "Limbus rules, 20 turns". */
export function termsOf(audience: Audience, game: Game, setup: Omit<Setup, 'seed'>): string {
  const t = gameTranslator(audience, game);
  return codedOptions(rulesFor(game, setup))
    .flatMap((option) => {
      const value = setup.options[option.name];
      if (value === option.default) return [];
      return option.kind === 'choice'
        ? option.choices.filter((choice) => choice.value === value).map(({ label }) => t(label))
        : t(`option-${option.name}.set`, { value: Number(value) });
    })
    .join(', ');
}
