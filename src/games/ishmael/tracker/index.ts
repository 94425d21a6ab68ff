// Follows a real battle by taps. It lives in the player's data, so it outlasts any message.
import type { ToolReply, ToolScreen } from '../../../engine/extras.ts';
import { refused } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import { showsTableOf } from '../coach/ask.ts';
import {
  addToDrills,
  explain,
  removeFromDrills,
  type Explained,
  type PlayerData,
} from '../player-data/index.ts';
import { pack } from '../rules/positions.ts';
import { whyPage } from '../view/advice.ts';
import { chosenTurns, positionOf, type Tracked } from './battle.ts';
import { backButton, type Context } from './buttons.ts';
import { CORRECTION_IDS } from './corrections.ts';
import { correctionQuestion, correctionsScreen } from './questions.ts';
import { trackerScreen } from './screens.ts';
import { afterTap, battleOf, startsBattle } from './taps.ts';

/** Far more than the longest battle takes. */
const MOST_TAPS = 1000;

/** None until the battle has ended. */
const mistakesToDrill = (battle: Tracked): Explained[] =>
  battle.ended
    ? explain(chosenTurns(battle).map((turn) => ({ ...turn, position: pack(turn.position) })))
    : [];

function show(context: Context, screenOf = trackerScreen): ToolScreen<PlayerData> {
  const battle = battleOf(context.playerData.tracker.taps);
  const position = battle.ended ? undefined : positionOf(battle);
  return {
    ok: true,
    screen: screenOf(context, battle),
    advisesOn: position && showsTableOf(position),
  };
}

function store(
  context: Context,
  taps: string[],
  data = context.playerData,
): ToolScreen<PlayerData> {
  const playerData = { ...data, tracker: { revision: data.tracker.revision + 1, taps } };
  return { ...show({ ...context, playerData }), playerData };
}

/** An unfinished battle is kept behind the new one, so that Undo brings it back. */
export function startBattle(context: Context, tap: string): ToolScreen<PlayerData> {
  const { taps } = context.playerData.tracker;
  if (taps.at(-1) === tap) return show(context);
  const kept = battleOf(taps).ended
    ? []
    : taps.slice(Math.max(0, taps.findLastIndex(startsBattle)));
  return store(context, [...kept, tap]);
}

/** Goes on with the battle under way, if there is one. */
export const openTracker = (context: Context): ToolScreen<PlayerData> =>
  battleOf(context.playerData.tracker.taps).ended ? store(context, []) : show(context);

function record(context: Context, tap: string): ToolReply<PlayerData> {
  if (startsBattle(tap)) return startBattle(context, tap);
  const { taps } = context.playerData.tracker;
  const before = battleOf(taps);
  if (tap !== 'undo' && !afterTap(before, tap)) return show(context);
  if (taps.length >= MOST_TAPS && tap !== 'undo' && tap !== 'end')
    return refused(msg('track-full'));
  const next = tap === 'undo' ? taps.slice(0, -1) : [...taps, tap];
  const after = battleOf(next);
  // An ending can be undone, and then its mistakes leave the drills again.
  const data = addToDrills(
    removeFromDrills(context.playerData, mistakesToDrill(before)),
    mistakesToDrill(after),
  );
  // A second tap on the last move must not start the next battle.
  return { ...store(context, next, data), holdsTaps: after.ended };
}

/** `<revision> <tap>` records a tap, and `from …` starts from a typed position. The rest only look. */
export function pressTracker(press: string, context: Context): ToolReply<PlayerData> {
  if (startsBattle(press)) return startBattle(context, press);
  const [head, ...words] = press.split(' ');
  if (head === `${context.playerData.tracker.revision}`) return record(context, words.join(' '));
  return show(context, (_context, battle) => {
    const position = battle.ended ? undefined : positionOf(battle);
    if (position && head === 'why')
      return { ...whyPage(context, position), rows: [[backButton(context)]] };
    if (!position || head !== 'correct') return trackerScreen(context, battle);
    const correction = CORRECTION_IDS.find((id) => id === words[0]);
    return correction
      ? correctionQuestion(context, battle, position, correction)
      : correctionsScreen(context, battle, position);
  });
}
