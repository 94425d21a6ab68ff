import type { Tool } from '../../../engine/extras.ts';
import { chunks, sum } from '../../../engine/lists.ts';
import type { Button, GlobalAction, Field } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { chapterOf, LAST_LEVEL, LEVELS_A_CHAPTER } from '../rules/chapters.ts';
import { MOST_STARS, type PlayerData } from '../rules/stars.ts';
import { COLOURS } from './tiles.ts';

export const starsText = (stars: number): string =>
  '★'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);

export const mapButton = (t: Translator): Button<GlobalAction> => ({
  label: t('level-map'),
  action: { kind: 'tool', tool: 'levels', press: '' },
});

const totalOf = (t: Translator, { stars }: PlayerData): string =>
  t('stars-total', { stars: sum(stars), most: MOST_STARS * LAST_LEVEL });

export const starsReport = (
  playerData: PlayerData,
  t: Translator,
): { fields: Field[]; buttons: Button<GlobalAction>[] } => ({
  fields: playerData.stars.some(Boolean)
    ? [{ name: t('level-map'), text: totalOf(t, playerData) }]
    : [],
  buttons: [mapButton(t)],
});

/** The level map. */
export const levelsTool: Tool<PlayerData> = {
  name: 'levels',
  description: msg('command-levels'),
  options: [],
  open(_, { t, playerData }) {
    const start = (level: number): GlobalAction => ({ kind: 'start', options: { level } });
    const items = playerData.stars.map((stars, i) => ({
      label: `${i + 1} · ${t(`chapter-${chapterOf(i + 1)}`)} ${starsText(stars)}`,
      action: start(i + 1),
    }));
    const chapters = chunks(playerData.stars, LEVELS_A_CHAPTER).map((stars, i) => {
      const first = i * LEVELS_A_CHAPTER + 1;
      const name = t(`chapter-${chapterOf(first)}`);
      return `**${first}–${first + LEVELS_A_CHAPTER - 1} · ${name}**\n${stars.map(starsText).join(' ')}`;
    });

    const half = LAST_LEVEL / 2;
    const screen = {
      title: `⛩️ ${totalOf(t, playerData)}`,
      body: lines(...chapters, small(t('stars-rule'))),
      colour: COLOURS.won,
      // Menus only, since a second tap on the button that opened this must start nothing.
      rows: chunks(items, half).map((page, i) => ({
        placeholder: t('levels-span', { first: i * half + 1, last: (i + 1) * half }),
        items: page,
      })),
    };
    return { ok: true, screen };
  },
};
