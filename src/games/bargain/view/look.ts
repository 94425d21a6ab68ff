import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { EphemeralPage, Display } from '../../../engine/view.ts';
import type { Run } from '../rules/run.ts';
import { nameOf, traitOf } from '../words/names.ts';
import { heldFields, INK } from './contracts.ts';
import { threatsIn } from './intents.ts';
import { mapOf } from './map.ts';
import { told } from './news.ts';
import { bansOf, dealsButton, padOf } from './pad.ts';
import { countersOf, terrainLines, vitalsOf } from './status.ts';
import { BEASTS } from './tiles.ts';

/** All that the board has no room for. While an offer covers the map, this shows the map instead of the deals. */
export function lookScreen(run: Run, display: Display): EphemeralPage {
  const { t, tileset } = display;
  const threats = threatsIn(t, run).map(({ enemy, text }) =>
    enemy ? `${BEASTS[enemy.kind]} ${t(nameOf(enemy.kind))} ${text()}` : text(),
  );
  const kinds = new Set(run.enemies.filter(({ inView }) => inView).map(({ kind }) => kind));
  const older = told(t, run, run.earlier).join(' ');
  return {
    title: t('look-title', { turn: run.turn }),
    body: paragraphs(
      lines(
        older !== '' && small(t('before', { older })),
        ...told(t, run, run.events).slice(-MOST_NEWS),
      ),
      run.offer ? mapOf(run, tileset) : '',
      lines(
        ...threats,
        ...[...kinds].map((kind) =>
          small(t('terrain', { name: nameOf(kind), rule: traitOf(run, kind) })),
        ),
      ),
      lines(
        ...terrainLines(display, run),
        vitalsOf(t, run),
        ...countersOf(t, run),
        ...bansOf(t, run, padOf(run, false)),
      ),
    ),
    fields: run.offer ? [] : heldFields(t, run),
    colour: INK,
    rows: [[dealsButton(t)]],
  };
}

/** A long Finish can cause more than an embed holds. */
const MOST_NEWS = 16;
