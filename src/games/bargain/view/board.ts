import type { Board } from '../../../core/screen.ts';
import { lines, meter, paragraphs } from '../../../core/text.ts';
import type { Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { balanceOf, LAST_DEPTH } from '../rules/balance.ts';
import { attackOf, SignedPact, statOf } from '../rules/combat.ts';
import { phaseOf, wakingLord } from '../rules/lord.ts';
import { levelCost } from '../rules/offers.ts';
import type { Run } from '../rules/run.ts';
import { termsOn } from '../rules/terms.ts';
import { nameOf, sinName } from '../words/names.ts';
import { offerFields, SIN_LOOKS } from './contracts.ts';
import { threatLines } from './intents.ts';
import { mapOf } from './map.ts';
import { newsLines } from './news.ts';
import { AIM, bansOf, besideOf, forecastOf, padOf, rowsOf } from './pad.ts';

const METER_SIZE = 10;

function vitals(words: Words, run: Run): string {
  const { health, maxHealth, level, xp } = run.hero;
  const cost = levelCost(run);
  // Full only at full health, and empty only at none.
  const filled = Math.max(1, Math.floor((health / maxHealth) * METER_SIZE));
  return lines(
    `❤️ **${health}/${maxHealth}** ${meter(filled, METER_SIZE)}`,
    words.say('vitals', {
      attack: attackOf(run),
      defence: statOf(run, 'defence'),
      level,
      xp,
      cost: cost ?? 'none',
    }),
  );
}

function counterLines(words: Words, run: Run): string[] {
  const counters = termsOn(run, 'status').flatMap(({ id, clause }) => {
    const status = clause.status?.(new SignedPact(run, id));
    return status ? [words.say('counter', { name: nameOf(id), status })] : [];
  });
  const lord = wakingLord(run);
  if (lord) {
    counters.unshift(
      words.say('counter-lord', {
        phase: phaseOf(run, lord.health) + 1,
        phases: balanceOf(run).lordPhases.length,
      }),
    );
  }
  return counters.length > 0 ? [counters.join(' · ')] : [];
}

/** The map comes late: a phone shows the end of a long message, and the buttons must be in view. */
export function board(run: Run, { words, focus, newcomer }: Viewing): Board {
  const { emoji, colour } = SIN_LOOKS[run.sin];
  const aiming = focus === AIM && !run.offer;
  const pad = padOf(run, aiming);
  const advice = run.offer
    ? [`**${words.say(`prompt-${run.offer.kind}`)}**`]
    : [
        ...counterLines(words, run),
        ...bansOf(words, run, pad),
        ...(aiming ? [words.say('prompt-aim')] : []),
        ...forecastOf(words, run, pad),
      ];
  return {
    title: `${emoji} ${words.say('board-title', { depth: run.depth, floors: LAST_DEPTH, sin: sinName(run.sin), turn: run.turn })}`,
    body: paragraphs(
      newcomer ? words.say('welcome', { floors: LAST_DEPTH }) : '',
      lines(...newsLines(words, run)),
      lines(...threatLines(words, run), mapOf(run), vitals(words, run), ...advice),
    ),
    fields: run.offer ? offerFields(words, run, run.offer) : [],
    colour,
    rows: rowsOf(words, run, pad, aiming),
    beside: besideOf(words, run),
  };
}
