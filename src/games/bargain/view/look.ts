import { manhattan } from '../../../engine/grid.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display, EphemeralPage } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { balanceOf } from '../rules/balance.ts';
import { BESTIARY } from '../rules/bestiary.ts';
import { harmOf, isGuarded } from '../rules/damage.ts';
import { strikersOf } from '../rules/forecast.ts';
import { isHunted, type Enemy, type Run } from '../rules/run.ts';
import { isMired } from '../rules/terrain.ts';
import { nameOf } from '../words/names.ts';
import { pageButton } from './buttons.ts';
import { INK } from './deals.ts';
import { legendOf } from './help.ts';
import { tilesOf, windowOf } from './map.ts';
import { lesserNewsOf } from './news.ts';
import { bearingOf, named, sentences, wayOf } from './phrases.ts';
import { countersOf, lordLine, marksLine, terrainLine, traitLine, vitalsOf } from './status.ts';
import { BEASTS } from './tiles.ts';

/** What it can do this turn, if that is more than to come closer. */
function intentOf(t: Translator, run: Run, enemy: Enemy, harm?: number): string | false {
  const mark = run.marks.find(({ owner }) => owner === enemy.id);
  if (mark) {
    const amount = harmOf(run, { strength: mark.damage, marked: true });
    return t('intent-lands', { blow: named(t, mark.blow), amount });
  }
  if (harm !== undefined) return t('intent-strikes', { amount: harm });
  if (enemy.resting) return t('intent-rests');
  return isMired(run, enemy) && t('intent-mired');
}

function enemyLine(t: Translator, run: Run, enemy: Enemy, harm?: number): string {
  const { kind, health } = enemy;
  const full = balanceOf(run).enemies[kind].health;
  return sentences(t, [
    t('look-enemy', {
      name: nameOf(kind),
      // A Hog that has fed has more health than it began with.
      health: health < full ? t('look-hurt', { health, full }) : t('look-unhurt', { health }),
      where: bearingOf(t, run.hero, enemy),
    }),
    BESTIARY[kind].shelled &&
      (isGuarded(run, enemy)
        ? t('shell-guards')
        : t('shell-faces', { way: wayOf(t, enemy.facing) })),
    intentOf(t, run, enemy, harm),
  ]);
}

/** The hall as one picture with its enemies numbered, nearest first, and a line on each. */
export function lookPage(run: Run, display: Display): EphemeralPage {
  const { t } = display;
  const strikers = strikersOf(run);
  const seen = run.enemies
    .filter(({ inView }) => inView)
    .sort((a, b) => manhattan(a, run.hero) - manhattan(b, run.hero));
  const { left, top } = windowOf(run);
  const kinds = [...new Set(seen.map(({ kind }) => kind))];
  const caption = paragraphs(
    lines(
      ...seen.map(
        (enemy, i) =>
          `${i + 1}. ${BEASTS[enemy.kind]} ${enemyLine(t, run, enemy, strikers.get(enemy.id))}`,
      ),
    ),
    lines(...kinds.map((kind) => traitLine(t, run, kind))),
    legendOf(display, run, run.sin),
  );
  return {
    title: t('look-title', { depth: run.depth, turn: run.turn }),
    body: paragraphs(
      lesserNewsOf(t, run),
      lines(vitalsOf(t, run), ...countersOf(t, run).map(({ text }) => text)),
      lines(
        run.floor.patches && terrainLine(display, run, run.sin),
        marksLine(display, run),
        lordLine(t, run),
        isHunted(run) && t('goal-hunted'),
      ),
    ),
    picture: {
      kind: 'tiles',
      game: 'bargain',
      rows: tilesOf(run, strikers),
      numbers: seen.map(({ x, y }, i) => ({ x: x - left, y: y - top, number: i + 1 })),
      description: t('look-picture', { depth: run.depth, count: seen.length }),
    },
    caption,
    colour: INK,
    rows: [[pageButton(t, 'deals')]],
  };
}
