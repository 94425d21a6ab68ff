import { lines } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { ideaOf } from '../coach/reasons.ts';
import type { Move, Position } from '../rules/turn.ts';
import { ideaName, pastMoveName } from '../words/names.ts';
import { lossText, sentences } from '../words/phrases.ts';

export interface TurnMistake {
  turn: number;
  position: Position;
  move: Move;
  cost: number;
}

const LISTED = 3;

export const mistakeText = (t: Translator, { turn, position, move, cost }: TurnMistake): string =>
  t('mistake', { turn, move: pastMoveName(position, move), cost: lossText(t, cost) });

/** The costliest few, each with its idea. */
export function mistakeList(t: Translator, mistakes: TurnMistake[]): string {
  if (mistakes.length === 0) return '';
  const listed = mistakes.toSorted((a, b) => b.cost - a.cost).slice(0, LISTED);
  return lines(
    t(mistakes.length > LISTED ? 'mistakes-costliest' : 'mistakes-all'),
    ...listed.map((mistake) => {
      const { position, move } = mistake;
      const idea = ideaOf(position, move);
      const lesson = idea ? t('mistake-idea', { idea: ideaName(idea) }) : t('mistake-subtle');
      return `- ${sentences(t, mistakeText(t, mistake), lesson)}`;
    }),
  );
}
