import { lines, paragraphs, small } from '../../../core/text.ts';
import type { Aside, Display } from '../../../core/view.ts';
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
export function lookScreen(run: Run, display: Display): Aside {
  const { words, tileset } = display;
  const threats = threatsIn(words, run).map(({ enemy, text }) =>
    enemy ? `${BEASTS[enemy.kind]} ${words.say(nameOf(enemy.kind))} ${text()}` : text(),
  );
  const kinds = new Set(run.enemies.filter(({ inView }) => inView).map(({ kind }) => kind));
  const older = told(words, run, run.earlier).join(' ');
  return {
    title: words.say('look-title', { turn: run.turn }),
    body: paragraphs(
      lines(
        older !== '' && small(words.say('before', { older })),
        ...told(words, run, run.events).slice(-MOST_NEWS),
      ),
      run.offer ? mapOf(run, tileset) : '',
      lines(
        ...threats,
        ...[...kinds].map((kind) =>
          small(words.say('terrain', { name: nameOf(kind), rule: traitOf(run, kind) })),
        ),
      ),
      lines(
        ...terrainLines(display, run),
        vitalsOf(words, run),
        ...countersOf(words, run),
        ...bansOf(words, run, padOf(run, false)),
      ),
    ),
    fields: run.offer ? [] : heldFields(words, run),
    colour: INK,
    rows: [[dealsButton(words)]],
  };
}

/** A long Finish can cause more than an embed holds. */
const MOST_NEWS = 16;
