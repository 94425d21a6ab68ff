import { expect, test } from 'vitest';
import { render } from '../../src/discord/render.ts';

test('a body too long for one embed goes on in a second, whole, with its last paragraph last', () => {
  const [news, forecast, map] = ['n'.repeat(900), 'f'.repeat(1400), 'm'.repeat(2000)];
  const page = { title: 'Floor 7', footer: 'Code', colour: 1 };
  expect(render({ ...page, body: `${news}\n\n${forecast}\n\n${map}` }).embeds).toEqual([
    { title: 'Floor 7', description: `${news}\n\n${forecast}`, color: 1 },
    { description: map, color: 1, fields: [], footer: { text: 'Code' } },
  ]);
  expect(render({ ...page, body: `${news}\n\n${map}` }).embeds).toHaveLength(1);
});
