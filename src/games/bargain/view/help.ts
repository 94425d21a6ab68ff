import type { Page } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { balanceOf, LAST_DEPTH, type Edition } from '../rules/balance.ts';
import type { Kind } from '../rules/bestiary.ts';
import { nameOf, traitOf } from '../words/names.ts';
import { INK } from './contracts.ts';
import { BEASTS } from './map.ts';

function beastLine(words: Words, edition: Edition, kind: Kind): string {
  const { health, damage } = balanceOf(edition).enemies[kind];
  return `${BEASTS[kind]} ${words.say('help-beast', { name: nameOf(kind), health, damage, trait: traitOf(edition, kind) })}`;
}

export function helpPage({ words }: Display, edition: number): Page {
  const { least, hero, enemies } = balanceOf({ edition });
  const kinds = Object.keys(enemies) as Kind[];
  return {
    title: words.say('help-title'),
    body: words.say('help', {
      floors: LAST_DEPTH,
      least: least.damage,
      healing: hero.stairHealing,
    }),
    fields: [
      {
        name: words.say('help-beasts'),
        text: lines(...kinds.map((kind) => beastLine(words, { edition }, kind))),
      },
    ],
    colour: INK,
  };
}
