import type { Report, Tool } from '../../../engine/extras.ts';
import { at, chunks, sum } from '../../../engine/lists.ts';
import type { Button, GlobalAction, Menu } from '../../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { chapterOf, LAST_LEVEL, LEVELS_A_CHAPTER } from '../rules/chapters.ts';
import { MOST_STARS, starsForWin, type PlayerData } from '../rules/stars.ts';
import type { State } from '../rules/state.ts';
import { sentences } from './names.ts';
import { COLOURS } from './tiles.ts';

export const starsText = (stars: number): string =>
  '★'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);

/** Only a player's own attempt at a level earns stars. */
const showsStars = ({ puzzle }: State, { allowed, replaying }: Viewing): boolean =>
  'level' in puzzle.origin && allowed.help && !replaying;

/** The most stars that this attempt can still earn, and how to try for three. */
export function starsAtStake(state: State, viewing: Viewing, canRestart = true): string | false {
  const { t } = viewing;
  const stars = starsForWin(state, viewing.assisted);
  return (
    showsStars(state, viewing) &&
    sentences(t('stars-at-stake', { stars }), canRestart && stars < MOST_STARS && t('stars-retry'))
  );
}

/** What a win earned, and what the next star takes. */
export function starsEarned(state: State, viewing: Viewing): string | false {
  const stars = starsForWin(state, viewing.assisted);
  return (
    showsStars(state, viewing) && viewing.t('stars-earned', { stars, drawn: starsText(stars) })
  );
}

export const mapButton = (t: Translator): Button<GlobalAction> => ({
  label: t('level-map'),
  action: { kind: 'tool', tool: 'levels', press: '' },
});

const totalText = (t: Translator, { stars }: PlayerData): string =>
  t('stars-total', {
    stars: sum(stars),
    most: MOST_STARS * LAST_LEVEL,
    solved: stars.filter(Boolean).length,
    levels: LAST_LEVEL,
  });

export const starsReport = (playerData: PlayerData, t: Translator): Report => ({
  fields: playerData.stars.some(Boolean)
    ? [{ name: t('levels'), text: totalText(t, playerData) }]
    : [],
  buttons: [mapButton(t)],
});

interface Level {
  level: number;
  title: string;
  stars: string;
}

const spanOf = (levels: Level[]): { first: number; last: number } => ({
  first: at(levels, 0).level,
  last: at(levels, levels.length - 1).level,
});

const chapterText = (t: Translator, levels: Level[]): string =>
  lines(
    t('levels-chapter', { ...spanOf(levels), title: at(levels, 0).title }),
    dotted(...levels.map(({ stars }) => stars)),
  );

const levelMenu = (t: Translator, levels: Level[]): Menu<GlobalAction> => ({
  placeholder: t('levels-menu', spanOf(levels)),
  items: levels.map(({ level, title, stars }) => ({
    label: t('levels-item', { level, stars }),
    description: title,
    action: { kind: 'start', options: { level } },
  })),
});

/** The level map. */
export const levelsTool: Tool<PlayerData> = {
  name: 'levels',
  description: msg('command-levels'),
  options: [],
  open(_, { t, playerData }) {
    const levels = playerData.stars.map((stars, i) => ({
      level: i + 1,
      title: t(`chapter-${chapterOf(i + 1)}`),
      stars: starsText(stars),
    }));
    const screen = {
      title: `⛩️ ${t('level-map')}`,
      body: paragraphs(
        lines(totalText(t, playerData), t('stars-rule')),
        lines(...chunks(levels, LEVELS_A_CHAPTER).map((chapter) => chapterText(t, chapter))),
      ),
      colour: COLOURS.won,
      // Menus only, since a second tap on the button that opened this must start nothing.
      rows: chunks(levels, LAST_LEVEL / 2).map((half) => levelMenu(t, half)),
    };
    return { ok: true, screen };
  },
};
