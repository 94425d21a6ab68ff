import type { Viewing } from '../../../core/game.ts';
import type { Screen } from '../../../core/screen.ts';
import { capitalised, lines, meter, paragraphs } from '../../../core/english.ts';
import { BALANCE } from '../balance.ts';
import { attackOf, SignedPact, statOf } from '../combat.ts';
import { DEALS } from '../deals/index.ts';
import { LAST_DEPTH } from '../generate.ts';
import { phaseOf, wakingLord } from '../lord.ts';
import { levelCost } from '../offers.ts';
import type { Run } from '../run.ts';
import { termsOn } from '../terms.ts';
import { boardOf, TILES } from './board.ts';
import { offerFields, SIN_LOOKS } from './contracts.ts';
import { signaturesOf, storyOf } from './ending.ts';
import { threatLines } from './intents.ts';
import { AIM, bansOf, dealsButton, forecastOf, KEYS, padOf, rowsOf } from './pad.ts';

const METER_SIZE = 10;
const EVENTS_SHOWN = 3;

const WELCOME = `You are ${TILES.hero}. Go down ${LAST_DEPTH} floors and slay the Sin Lord. Nothing moves until you do. In a fight, the line under your health shows what each button will cost you.`;

const PROMPTS = {
  floor: '**Sign this deal to go on.**',
  level: '**Sign one of these deals, or refuse both.**',
  aim: `Pick a way to attack, or ${KEYS.aim} to go back.`,
};

function vitals(run: Run): string {
  const { health, maxHealth, level, xp } = run.hero;
  const cost = levelCost(run);
  return [
    `❤️ **${health}/${maxHealth}** ${meter(Math.ceil((health / maxHealth) * METER_SIZE), METER_SIZE)}`,
    `⚔️ ${attackOf(run)} · 🛡️ ${statOf(run, 'defence')} · Level ${level} · XP ${cost === undefined ? 'max' : `${xp}/${cost}`}`,
  ].join('\n');
}

function counterLines(run: Run): string[] {
  const counters = termsOn(run, 'status').flatMap(({ id, clause }) => {
    const status = clause.status?.(new SignedPact(run, id));
    return status ? [`${DEALS[id].name}: ${status}`] : [];
  });
  const lord = wakingLord(run);
  if (lord)
    counters.unshift(`Sin Lord: phase ${phaseOf(lord.health) + 1} of ${BALANCE.lordPhases.length}`);
  return counters.length > 0 ? [counters.join(' · ')] : [];
}

/** Everything the last press caused, with repeats folded, after older news if there is room. */
function eventLines({ events, earlier }: Run): string[] {
  const fresh = [...new Set(events)].map((event) => {
    const times = events.filter((other) => other === event).length;
    return times > 1 ? `${event} ×${times}` : event;
  });
  const news = [...new Set(earlier)].filter((event) => !events.includes(event));
  const older = news.slice(Math.max(0, news.length + fresh.length - EVENTS_SHOWN));
  return [...(older.length > 0 ? [`-# Before: ${older.join(' ')}`] : []), ...fresh];
}

function endScreen(run: Run): Screen {
  return {
    title: run.killer ? `${TILES.grave} Your debts are called in` : '👑 The Sin Lord is slain',
    body: paragraphs(lines(...eventLines(run)), lines(boardOf(run), ...storyOf(run))),
    fields: [signaturesOf(run)],
    colour: SIN_LOOKS[run.sin].colour,
    rows: [[dealsButton(run)]],
  };
}

/** The board comes late: a phone shows the end of a long message, and the buttons must be in view. */
export function screenOf(run: Run, { focus, newcomer }: Viewing): Screen {
  if (run.fate !== 'playing') return endScreen(run);
  const { emoji, colour } = SIN_LOOKS[run.sin];
  const aiming = focus === AIM && !run.offer;
  const pad = padOf(run, aiming);
  const advice = run.offer
    ? [PROMPTS[run.offer.kind]]
    : [
        ...counterLines(run),
        ...bansOf(run, pad),
        ...(aiming ? [PROMPTS.aim] : []),
        ...forecastOf(run, pad),
      ];
  return {
    title: `${emoji} Floor ${run.depth}/${LAST_DEPTH}: ${capitalised(run.sin)} · Turn ${run.turn}`,
    body: paragraphs(
      newcomer ? WELCOME : '',
      lines(...eventLines(run)),
      lines(...threatLines(run), boardOf(run), vitals(run), ...advice),
    ),
    fields: run.offer ? offerFields(run.offer) : [],
    colour,
    rows: rowsOf(run, pad, aiming),
  };
}
