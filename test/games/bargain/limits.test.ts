import { expect, test } from 'vitest';
import { DEAL_IDS } from '../../../src/games/bargain/deals/ids.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { GAINS, PRICES } from '../../../src/games/bargain/rules/ledger.ts';
import { storyOf } from '../../../src/games/bargain/story.ts';
import { displaysOf, expectToFit } from '../contract.ts';
import { dungeon, viewing } from './dungeon.ts';

// More enemies, of more kinds, than any floor has, around a hero with as many deals as a run allows.
const CROWD = `
  ###########
  #NcHw.~OvM#
  #gPRsh.Bo.#
  #.~.hVh.lw#
  #.ShL@Rh.r#
  #c..hlh~.g#
  #ovs.h.Nc.#
  #~..g.g..>#
  ###########`;
const HELD = DEAL_IDS.filter(
  (id) => !/never-yield|tall-poppy|disdain|banquet|long-arm|rapture/.test(id),
);

const screensOf = (run, display, story) => {
  const seen = viewing({ ...display, story });
  const pages = ['look', 'deals'].map((topic) => bargain.view.ephemeralPage(run, topic, seen));
  return [bargain.view.board(run, seen), ...pages];
};

const CASES = displaysOf(bargain).flatMap((display) => [
  { display, edition: 1 },
  { display, sin: 'wrath' },
]);

test.each(CASES)('the most crowded screens fit Discord (%#)', ({ display, ...floor }) => {
  const table = dungeon(CROWD, { ...floor, deals: HELD });
  Object.assign(table.hero, { health: 99, maxHealth: 99, level: 8 });
  const opening = { ...table.run, events: table.run.events.filter(({ type }) => type === 'meets') };
  const marked = table.play('attack n').run;
  const offered = { ...marked, offer: { kind: 'level', deals: ['never-yield', 'rapture'] } };
  const page = Object.fromEntries([...GAINS, ...PRICES].slice(2, 7).map((entry) => [entry, 123]));
  const ledger = Object.fromEntries(HELD.map((id) => [id, page]));
  const story = { ...storyOf(opening, ['attack n']), ledger };

  for (const run of [opening, { ...marked, offer: null }, offered])
    for (const screen of screensOf(run, display)) expectToFit(screen);
  expectToFit(screensOf({ ...marked, fate: 'death', killer: 'lord' }, display, story)[0]);
  expect(bargain.view.form(offered, display).paragraphs.join('').length).toBeLessThan(4000);
});

test('Bargain leaves most of the 2,000 emoji to other games', () => {
  expect(bargain.view.tiles.length).toBeLessThan(450);
});
