import type { Viewing } from '../../../core/game.ts';
import type { Field, Screen } from '../../../core/screen.ts';
import { capitalised, meter } from '../../../core/words.ts';
import { BALANCE } from '../balance.ts';
import { SignedPact, statOf } from '../combat.ts';
import { DEALS } from '../deals/index.ts';
import { LAST_DEPTH } from '../generate.ts';
import { levelCost } from '../offers.ts';
import type { Run } from '../run.ts';
import { termsOn } from '../terms.ts';
import { boardOf, TILES } from './board.ts';
import { floorSin, offerFields, SIN_LOOKS } from './contracts.ts';
import { storyOf } from './ending.ts';
import { threatLines } from './intents.ts';
import { AIM, bansOf, dealsButton, forecastOf, KEYS, padOf, rowsOf } from './pad.ts';

const METER_SIZE = 10;
const EVENTS_SHOWN = 3;

const WELCOME = `You are ${TILES.hero}. Go down ${LAST_DEPTH} floors and slay the Sin Lord. Nothing moves until you do, and there are no dice. Each floor has its price: read the contract to begin.`;

function vitals(run: Run): string {
  const { health, maxHealth, level, xp } = run.hero;
  const cost = levelCost(run);
  const attack = Math.max(BALANCE.least.damage, statOf(run, 'attack'));
  return [
    `❤️ **${health}/${maxHealth}** ${meter(Math.ceil((health / maxHealth) * METER_SIZE), METER_SIZE)}`,
    `⚔️ ${attack} · 🛡️ ${statOf(run, 'defence')} · Level ${level} · XP ${cost === undefined ? 'max' : `${xp}/${cost}`}`,
  ].join('\n');
}

function counterLines(run: Run): string[] {
  const counters = termsOn(run, 'status').flatMap(({ id, clause }) => {
    const status = clause.status?.(new SignedPact(run, id));
    return status ? [`${DEALS[id].name}: ${status}`] : [];
  });
  return counters.length > 0 ? [counters.join(' · ')] : [];
}

/** Everything the last press caused, with repeats folded, after older news if there is room. */
function eventLines({ events, earlier }: Run): string[] {
  const fresh = [...new Set(events)].map((event) => {
    const times = events.filter((other) => other === event).length;
    return times > 1 ? `${event} ×${times}` : event;
  });
  const older = earlier.slice(Math.max(0, earlier.length + fresh.length - EVENTS_SHOWN));
  return [...(older.length > 0 ? [`*${older.join(' ')}*`] : []), ...fresh];
}

const paragraphs = (...blocks: string[][]): string =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

export function screenOf(run: Run, { focus, newcomer }: Viewing): Screen {
  const sin = floorSin(run);
  const { emoji, colour } = SIN_LOOKS[sin];
  const place = `Floor ${run.depth}/${LAST_DEPTH}: ${capitalised(sin)} · Turn ${run.turn}`;
  const top = [vitals(run), boardOf(run)];

  if (run.fate !== 'playing') {
    return {
      title:
        run.fate === 'victory'
          ? '👑 The Sin Lord is slain'
          : `${TILES.grave} Your debts are called in`,
      body: paragraphs(top, eventLines(run)),
      fields: storyOf(run),
      colour,
      rows: [[dealsButton(run)]],
    };
  }

  const aiming = focus === AIM && !run.offer;
  const pad = padOf(run, aiming);
  const fields: Field[] = run.offer ? offerFields(run.offer) : [];
  const prompt = run.offer
    ? [
        run.offer.kind === 'floor'
          ? '**Sign this deal to go on.**'
          : '**Sign one of these deals, or refuse both.**',
      ]
    : [
        ...(aiming
          ? [`${KEYS.aim} Pick a direction to attack, or press it again to go back.`]
          : []),
        ...forecastOf(run, pad).map((line) => `**${line}**`),
        ...bansOf(run, pad),
        ...counterLines(run),
      ];
  return {
    title: `${emoji} ${place}`,
    body: paragraphs(
      newcomer ? [WELCOME] : [],
      [...top, ...threatLines(run)],
      eventLines(run),
      prompt,
    ),
    fields,
    colour,
    rows: rowsOf(run, pad, aiming),
  };
}
