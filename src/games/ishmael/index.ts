import type { Game } from '../../core/game.ts';
import { counted } from '../../core/english.ts';
import { isOver, moves, play, start, turnOf, type Battle } from './battle.ts';
import { fillTables } from './coach/solver.ts';
import { result } from './result.ts';
import { MAX_EGO, MAX_TURNS, STANDARD } from './rules.ts';
import { simulation } from './simulation.ts';
import { askTool } from './tools/ask.ts';
import { drillTool } from './tools/drill.ts';
import { BLANK_NOTEBOOK, noteFinished, type Notebook } from './tools/notebook.ts';
import { advicePage } from './view/advice.ts';
import { board } from './view/board.ts';
import { retry, review } from './view/review.ts';
import { RULEBOOK, THUMB_TOPIC, THUMB_SCREEN } from './view/rulebook.ts';

export const ishmael: Game<Battle, Notebook> = {
  id: 'ishmael',
  tag: 'ISH',
  title: 'Ishmael',
  emoji: '🎴',
  pitch: 'Match suits to land Kōzan as Jeong Office Ishmael, with a coach that knows the best move',
  edition: 1,
  format: 1,
  options: [
    {
      name: 'turns',
      description: `How long the battle lasts (${STANDARD.turns} turns if left out)`,
      kind: 'integer',
      min: 1,
      max: MAX_TURNS,
      default: STANDARD.turns,
    },
    {
      name: 'ego',
      description: `Uses of EGO for the battle (unlimited if left out; ${STANDARD.ego} is a good test)`,
      kind: 'integer',
      min: 0,
      max: MAX_EGO,
    },
    {
      name: 'coach',
      description: 'When the coach speaks (after every move if left out)',
      kind: 'choice',
      choices: [
        { value: 'verdict', label: 'A verdict after every move' },
        { value: 'end', label: 'Only at the end' },
        { value: 'tutor', label: 'Tutor: stop me before a costly move' },
      ],
      default: 'verdict',
      personal: true,
    },
  ],
  dailyOptions: STANDARD,
  rules: RULEBOOK,
  measures: { wins: 'Flawless battles', points: 'Accuracy' },

  warmUp: fillTables,
  start,
  moves,
  play,
  result,
  assists: ({ coaching }) => (coaching === 'tutor' ? ['tutor'] : []),
  progress: (battle) =>
    `turn ${turnOf(battle, battle.position)} of ${battle.turns}, ${counted(battle.hits, 'hit')}`,

  view: (battle, viewing) => (isOver(battle) ? review : board)(battle, viewing),
  aside: (battle, topic) => (topic === THUMB_TOPIC ? THUMB_SCREEN : retry(battle, topic)),
  hint: (battle) =>
    isOver(battle)
      ? RULEBOOK
      : advicePage(`Hint for turn ${turnOf(battle, battle.position)}`, battle.position),

  notebook: { blank: BLANK_NOTEBOOK, noteFinished },
  tools: [drillTool, askTool],
  simulation,
};
