import type { Board } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import { drawGrid } from '../../../engine/tiles.ts';
import type { Viewing } from '../../../engine/view.ts';
import { LAST_DEPTH } from '../rules/balance.ts';
import { eventsOf } from '../rules/events.ts';
import { strikersOf } from '../rules/forecast.ts';
import type { Offer, Run } from '../rules/run.ts';
import { sinName } from '../words/names.ts';
import { pageButton, rowsOf } from './buttons.ts';
import { choicesOf } from './choices.ts';
import { SIN_LOOKS } from './deals.ts';
import { forecastLines } from './forecast.ts';
import { mapOf, tilesOf } from './map.ts';
import { newsOf } from './news.ts';
import { answerButtons, offerText } from './offers.ts';
import { sentences } from './phrases.ts';
import { remindedNews, remindersOf } from './reminders.ts';
import {
  countersOf,
  goalLine,
  heroKey,
  keyLine,
  lordLine,
  marksLine,
  showsTerrain,
  strikersLine,
  terrainLine,
  traitLine,
} from './status.ts';

/** As many kinds as a first floor can hold. Look tells the traits of every kind in view. */
const MOST_TRAITS = 7;
const CROWDED_TRAITS = 4;

/** What bears on the next press. Whatever does not is under Look. */
function situationOf(run: Run, viewing: Viewing): string {
  const { t } = viewing;
  return lines(
    ...eventsOf(run, 'meets')
      .slice(0, MOST_TRAITS)
      .map(({ enemy }) => traitLine(t, run, enemy)),
    lordLine(t, run),
    ...countersOf(t, run).map(({ text, urgent }) => urgent && text),
    marksLine(viewing, run),
  );
}

type Parts = Pick<Board, 'body' | 'rows'>;

/** The map, under the small print that is needed to read it. */
function mapWithNotes(run: Run, viewing: Viewing): string {
  const { t, tileset } = viewing;
  const strikers = strikersOf(run);
  const map = tilesOf(run, strikers, tileset.layered);
  // The bot's own tiles are learnt on the first floor. Unicode's look less like what they mean.
  const needsKey = run.depth === 1 || !tileset.layered;
  const notes = [
    showsTerrain(run) && terrainLine(viewing, run, run.sin),
    // Several new enemies' traits leave no room for the key, and Look has it too.
    needsKey && eventsOf(run, 'meets').length < CROWDED_TRAITS && keyLine(viewing, run, map),
    sentences(t, [
      heroKey(viewing, run),
      run.depth === 1 && !viewing.replaying && t('arrow-key'),
      goalLine(t, run),
      strikersLine(viewing, run, strikers),
    ]),
  ];
  return lines(...notes.map((note) => note && small(note)), drawGrid(tileset, map));
}

function turnOf(run: Run, viewing: Viewing): Parts {
  const { t, replaying } = viewing;
  const choices = choicesOf(run);
  // A replay has no buttons to explain, but shows what each single turn would have done.
  const told = replaying ? { ...choices, multiTurns: [] } : choices;
  return {
    body: paragraphs(
      newsOf(t, run),
      situationOf(run, viewing),
      lines(...forecastLines(t, run, told).map((line) => `- ${line}`)),
      lines(...remindersOf(t, run, told), mapWithNotes(run, viewing)),
    ),
    rows: rowsOf(t, run, choices),
  };
}

function offerOf(run: Run, offer: Offer, viewing: Viewing): Parts {
  const { t, tileset } = viewing;
  const strikers = strikersOf(run);
  return {
    body: paragraphs(
      remindedNews(t, run),
      offerText(run, offer, viewing),
      small(sentences(t, [heroKey(viewing, run), strikersLine(viewing, run, strikers)])),
      mapOf(run, tileset, strikers),
    ),
    rows: [answerButtons(t, offer)],
  };
}

export function board(run: Run, viewing: Viewing): Board {
  const { t } = viewing;
  const { offer, depth, hero } = run;
  const { body, rows } = offer ? offerOf(run, offer, viewing) : turnOf(run, viewing);
  const title = t('board-title', {
    depth,
    floors: LAST_DEPTH,
    sin: sinName(run.sin),
    health: hero.health,
    most: hero.maxHealth,
  });
  return {
    title,
    body,
    colour: SIN_LOOKS[run.sin].colour,
    rows,
    beside: [pageButton(t, 'look')],
  };
}
