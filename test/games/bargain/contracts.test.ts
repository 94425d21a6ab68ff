import { expect, test } from 'vitest';
import { bargain } from '../../../src/games/bargain/index.ts';
import { TILES } from '../../../src/games/bargain/view/tiles.ts';
import { dungeon, seeded, viewing } from './dungeon.ts';

/** The contract of one deal, offered in mid-fight. */
function contractOf(id, held, picture = '##### #.@O# #####') {
  const { run } = dungeon(picture, { sin: 'envy', deals: held });
  run.offer = { kind: 'level', deals: [id] };
  return bargain.view.form(run, viewing()).paragraphs[0];
}

test('an offer in mid-fight keeps the map, has no arrows, and guards against a double tap', () => {
  const table = dungeon('##### #.@O# #####', { sin: 'envy' });
  expect(bargain.view.asks(table.run)).toBe(false);
  const { body, rows } = table.grantXp(8).view();
  expect(bargain.view.asks(table.run)).toBe(true);
  expect(body).toContain(`${TILES.hero}${TILES.striker}`);
  expect(rows.flat().map(({ action }) => action.move ?? action.kind)).toEqual([
    ...table.moves,
    'form',
  ]);
});

test('an offer is readable on the board and in its modal, and either can answer it', () => {
  const table = seeded('q38');
  const form = bargain.view.form(table.run, viewing());
  for (const text of [table.text, form.paragraphs[0]])
    expect(text).toContain(
      'Gain: Your blows deal 2 more damage to unhurt enemies.\nPrice: You lose 5',
    );
  expect(form.submit).toEqual({ move: 'sign glass-crown' });
  expect(bargain.view.form(table.play('sign glass-crown').run, viewing())).toBeUndefined();
  const { choices } = bargain.view.form(table.grantXp(50).run, viewing()).submit;
  expect(choices.map(({ move }) => move)).toEqual(table.moves);
});

test("the modal gives the hero's figures and the next turn, as they would be once signed", () => {
  expect(contractOf('glass-crown', [])).toContain(
    [
      '- Your maximum health goes from 36 to 31.',
      "- On your next turn: Attacking right takes 5 of the Ogre's 9 health",
    ].join('\n'),
  );
});

test('it says how the deal works with those held, whichever came first', () => {
  const NOTE = 'Each enemy that Spite kills also sets off the gain of Devour.';
  expect(contractOf('devour', ['spite'])).toContain(NOTE);
  expect(contractOf('spite', ['devour'])).toContain(NOTE);
  expect(contractOf('spite', ['bloat'])).not.toContain('Devour');
});
