import type { Tool } from '../../../core/extras.ts';
import { chunks, sum } from '../../../core/lists.ts';
import type { Button, Errand, Field } from '../../../core/screen.ts';
import { lines, small } from '../../../core/text.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { chapterOf, LAST_LEVEL, LEVELS_A_CHAPTER } from '../rules/chapters.ts';
import { MOST_STARS, type Notebook } from '../rules/stars.ts';
import { COLOURS } from './tiles.ts';

export const starsText = (stars: number): string =>
  '★'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);

export const mapButton = (words: Words): Button<Errand> => ({
  label: words.say('level-map'),
  action: { kind: 'tool', tool: 'levels', press: '' },
});

const totalOf = (words: Words, { stars }: Notebook): string =>
  words.say('stars-total', { stars: sum(stars), most: MOST_STARS * LAST_LEVEL });

export const starsReport = (
  notebook: Notebook,
  words: Words,
): { fields: Field[]; buttons: Button<Errand>[] } => ({
  fields: notebook.stars.some(Boolean)
    ? [{ name: words.say('level-map'), text: totalOf(words, notebook) }]
    : [],
  buttons: [mapButton(words)],
});

/** The level map. */
export const levelsTool: Tool<Notebook> = {
  name: 'levels',
  description: phrase('command-levels'),
  options: [],
  open(_, { words, notebook }) {
    const start = (level: number): Errand => ({ kind: 'start', options: { level } });
    const items = notebook.stars.map((stars, i) => ({
      label: `${i + 1} · ${words.say(`chapter-${chapterOf(i + 1)}`)} ${starsText(stars)}`,
      action: start(i + 1),
    }));
    const chapters = chunks(notebook.stars, LEVELS_A_CHAPTER).map((stars, i) => {
      const first = i * LEVELS_A_CHAPTER + 1;
      const name = words.say(`chapter-${chapterOf(first)}`);
      return `**${first}–${first + LEVELS_A_CHAPTER - 1} · ${name}**\n${stars.map(starsText).join(' ')}`;
    });

    const half = LAST_LEVEL / 2;
    const screen = {
      title: `⛩️ ${totalOf(words, notebook)}`,
      body: lines(...chapters, small(words.say('stars-rule'))),
      colour: COLOURS.won,
      // Menus only, since a second tap on the button that opened this must start nothing.
      rows: chunks(items, half).map((page, i) => ({
        placeholder: words.say('levels-span', { first: i * half + 1, last: (i + 1) * half }),
        items: page,
      })),
    };
    return { ok: true, screen };
  },
};
