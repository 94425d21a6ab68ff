import type { CustomId } from '../../../discord/custom-id.ts';
import type { Audience } from '../../../discord/feature.ts';
import { render, type Message } from '../../../discord/render.ts';
import type { Button } from '../../../engine/screen.ts';
import { isCurrent, phaseOf, type Cup } from '../cups.ts';
import { cupId, detailsId } from '../ids.ts';
import type { CupPost } from '../posts.ts';
import { cardPage, cupRules, cupTitle } from './card.ts';
import { resultsPage, tableButton } from './results.ts';

/** What the whole channel sees. */
export async function publicMessage(
  audience: Audience,
  cup: Cup,
  kind: CupPost['kind'],
  named: boolean,
): Promise<Message> {
  const { services, t } = audience;
  const closed = phaseOf(cup, services.now()) === 'closed';
  const details = {
    label: t(closed && kind !== 'results' ? 'cup-results' : 'cup-details'),
    action: detailsId(cup, kind),
  };
  if (kind === 'results') {
    const page = await resultsPage(audience, cup, named);
    return render({ ...page, rows: [...page.rows, [tableButton(t, cup), details]] });
  }
  const play: Button<CustomId> = {
    label: t('play'),
    style: 'success',
    action: cupId('play', cup.id),
  };
  const current = isCurrent(cup, services.now());
  return render({
    ...cardPage(audience, cup),
    title: cupTitle(audience, cup, named),
    fields: current ? cupRules(t) : [],
    rows: [current ? [play, details] : [details]],
  });
}
