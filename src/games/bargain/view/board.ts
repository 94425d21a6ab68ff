import type { Board } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import { LAST_DEPTH } from '../rules/balance.ts';
import { eventsOf } from '../rules/events.ts';
import { strikersOf } from '../rules/forecast.ts';
import type { Run } from '../rules/run.ts';
import { sinName } from '../words/names.ts';
import { AIM, pageButton, rowsOf } from './buttons.ts';
import { choicesOf } from './choices.ts';
import { SIN_LOOKS } from './deals.ts';
import { forecastLines } from './forecast.ts';
import { mapOf } from './map.ts';
import { newsOf } from './news.ts';
import { answerButtons, offerText } from './offers.ts';
import {
  countersOf,
  goalLine,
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

function turnOf(run: Run, viewing: Viewing): Pick<Board, 'body' | 'rows'> {
  const { t, focus, replaying } = viewing;
  const aiming = focus === AIM;
  const choices = choicesOf(run, aiming);
  // A replay has no buttons to explain, but shows what each single turn would have done.
  const forecast = forecastLines(t, run, replaying ? { ...choices, multiTurns: [] } : choices);
  return {
    body: paragraphs(
      situationOf(run, viewing),
      lines(aiming && t('prompt-aim'), ...forecast.map((line) => `- ${line}`)),
    ),
    rows: rowsOf(t, run, choices, aiming),
  };
}

export function board(run: Run, viewing: Viewing): Board {
  const { t, tileset } = viewing;
  const { offer, depth, hero } = run;
  const { body, rows } = offer
    ? { body: offerText(run, offer, viewing), rows: [answerButtons(t, offer)] }
    : turnOf(run, viewing);
  const strikers = strikersOf(run);
  const notes = [
    // A floor's own offer has told its terrain already.
    offer?.kind !== 'floor' && showsTerrain(run) && terrainLine(viewing, run, run.sin),
    // Several new enemies' traits leave no room for the key, and Look has it too.
    eventsOf(run, 'meets').length < CROWDED_TRAITS && keyLine(viewing, run),
    !offer && goalLine(t, run),
    strikersLine(viewing, run, strikers),
  ];
  // The key's tiles must not touch the map, and an offer has no goal to part them.
  const joined = offer ? paragraphs : lines;
  const title = t('board-title', {
    depth,
    floors: LAST_DEPTH,
    sin: sinName(run.sin),
    health: hero.health,
    most: hero.maxHealth,
  });
  return {
    title,
    body: paragraphs(
      newsOf(t, run),
      body,
      joined(lines(...notes.map((note) => note && small(note))), mapOf(run, tileset, strikers)),
    ),
    colour: SIN_LOOKS[run.sin].colour,
    rows,
    beside: [pageButton(t, 'look')],
  };
}
