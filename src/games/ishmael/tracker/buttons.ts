import type { ToolContext } from '../../../engine/extras.ts';
import type { Button, GlobalAction } from '../../../engine/screen.ts';
import { isCostly } from '../coach/solver.ts';
import type { PlayerData } from '../player-data/index.ts';
import type { Tracked } from './battle.ts';

export type Context = ToolContext<PlayerData>;

/** Fits a row of buttons or a menu. */
export interface Control {
  label: string;
  action: GlobalAction;
}

export const coachPress = (press: string): GlobalAction => ({ kind: 'tool', tool: 'coach', press });

/** A tap that is recorded, if the tracker has not changed since this screen was drawn. */
export const tapAction = ({ playerData }: Context, tap: string): GlobalAction =>
  coachPress(`${playerData.tracker.revision} ${tap}`);

export const tapButton = (context: Context, label: string, tap: string): Control => ({
  label,
  action: tapAction(context, tap),
});

export const backButton = ({ t }: Context): Button<GlobalAction> => ({
  label: t('track-back'),
  style: 'primary',
  action: coachPress('show'),
});

export const undoButton = (context: Context): Button<GlobalAction> => ({
  ...tapButton(context, context.t('track-undo'), 'undo'),
  disabled: context.playerData.tracker.taps.length === 0,
});

export const endButton = (context: Context): Button<GlobalAction> =>
  tapButton(context, context.t('track-end'), 'end');

/** Offered while the last move stands as a mistake. */
export function excuseButtons(context: Context, { played }: Tracked): Control[] {
  const last = played.at(-1);
  return last && !last.forced && isCostly(last)
    ? [tapButton(context, context.t('track-excuse'), 'excuse')]
    : [];
}
