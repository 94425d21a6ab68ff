import type { Feature } from '../../discord/feature.ts';
import { playSameGame, postCard, showCode, showResults } from './buttons.ts';
import { confirmReplay, declineReplay, openReplay, stepReplay } from './replay.ts';

/** Share cards, codes and replays. */
export const share: Feature = {
  buttons: {
    share: postCard,
    code: showCode,
    results: showResults,
    take: playSameGame,
    replay: openReplay,
    watch: confirmReplay,
    unwatched: declineReplay,
    step: stepReplay,
  },
};
