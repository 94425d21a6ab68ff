import type { Board } from '../../../engine/screen.ts';
import {
  BLANK_LINE,
  clipped,
  lines,
  PHONE_COLUMNS,
  small,
  SMALL_COLUMNS,
  steady,
} from '../../../engine/text.ts';
import { evened } from '../../../engine/tiles.ts';
import type { Display, Viewing } from '../../../engine/view.ts';
import { balanceOf, LAST_DEPTH } from '../rules/balance.ts';
import { guessesAt } from '../rules/foresight.ts';
import { inDanger, type Offer, type Run } from '../rules/run.ts';
import { nameOf, sinName } from '../words/names.ts';
import { answerButtons, offerText, SIN_LOOKS } from './contracts.ts';
import { threatsIn } from './intents.ts';
import { figureOf, mapOf } from './map.ts';
import { headlines } from './news.ts';
import {
  AIM,
  bansOf,
  forecastOf,
  journeysOf,
  KEYS,
  LOOK_TOPIC,
  padOf,
  rowsOf,
  stridesOf,
  tollsOf,
  type Journeys,
  type Pad,
} from './pad.ts';
import { countersOf, dealsAhead, terrainLines, vitalsOf } from './status.ts';
import { groundTile } from './tiles.ts';

/** Lines between a hall and its forecast. The first edition's taller map leaves room for one fewer. */
const NOTES = 2;
/** What a tile and a count of the rest take from a line. */
const MARGIN = 8;

/** The nearest threats, then whatever else bears on the next press, and the forecast last. */
function notesOf(
  run: Run,
  display: Display,
  pad: Pad,
  journeys: Journeys,
  aiming: boolean,
): string[] {
  const { t, tileset } = display;
  const forecast = aiming && !inDanger(run) ? [t('prompt-aim')] : forecastOf(t, run, pad);
  const room = balanceOf(run).halls ? NOTES : NOTES - 1;
  const warnings = [...bansOf(t, run, pad), ...tollsOf(t, journeys)].map(
    (text) => `🚫 ${clipped(text, PHONE_COLUMNS - MARGIN / 2)}`,
  );
  const threats = threatsIn(t, run);
  const shown = Math.max(1, room - warnings.length);
  const nearest = threats.slice(0, shown).map(({ enemy, text }, i) => {
    const more = i === shown - 1 && threats.length > shown ? ` 👥+${threats.length - shown}` : '';
    const figure = enemy ? figureOf(run, enemy) : groundTile(undefined, true);
    return `${tileset.tile(figure)} ${clipped(text(), PHONE_COLUMNS - (more ? MARGIN : MARGIN / 2))}${more}`;
  });
  const notes = [
    ...nearest,
    ...warnings,
    ...(inDanger(run)
      ? []
      : countersOf(t, run).map(
          (text) => `${KEYS.deals} ${clipped(text, PHONE_COLUMNS - MARGIN / 2)}`,
        )),
  ];
  if (notes.length < room) notes.push(...terrainLines(display, run));

  return [
    ...steady(notes.slice(0, room), room).map((line) => evened(tileset, line)),
    ...steady(forecast, 1),
  ];
}

function offerBody(run: Run, offer: Offer, viewing: Viewing): string {
  const { t, newcomer } = viewing;
  const ahead = dealsAhead(run).map((id) => t(nameOf(id)));
  const first = run.signed.length === 0;
  return lines(
    ...(first ? [] : headlines(t, run).filter((line) => !line.endsWith(BLANK_LINE))),
    newcomer && small(t('welcome', { floors: LAST_DEPTH })),
    offerText(t, run, offer),
    ...(offer.kind === 'floor' ? terrainLines(viewing, run) : []),
    ahead.length > 0 && offer.kind === 'floor' && small(t('ahead', { deals: ahead.join(' → ') })),
    offer.kind === 'floor' && `**${t('prompt-floor')}**`,
  );
}

export function board(run: Run, viewing: Viewing): Board {
  const { t, focus, tileset } = viewing;
  const { offer, hero } = run;
  const { emoji, colour } = SIN_LOOKS[run.sin];
  const aiming = focus === AIM && !offer;
  const guesses = guessesAt(run);
  const pad = padOf(run, aiming, guesses);
  const journeys = journeysOf(run);
  // A counter bears on the next press, where the level does not.
  const counters = countersOf(t, run);
  const status = inDanger(run) && counters.length > 0 ? counters.join(' · ') : vitalsOf(t, run);
  return {
    title: `${emoji} ${t('board-title', { depth: run.depth, floors: LAST_DEPTH, sin: sinName(run.sin) })} · ❤️ ${hero.health}/${hero.maxHealth}`,
    body: offer
      ? offerBody(run, offer, viewing)
      : lines(
          ...headlines(t, run),
          mapOf(run, tileset),
          small(clipped(status, SMALL_COLUMNS)),
          ...notesOf(run, viewing, pad, journeys, aiming),
        ),
    colour,
    rows: offer
      ? [answerButtons(t, offer)]
      : rowsOf(run, pad, stridesOf(t, run, journeys, guesses), aiming),
    beside: [{ label: t('look'), action: { kind: 'page', topic: LOOK_TOPIC } }],
  };
}
