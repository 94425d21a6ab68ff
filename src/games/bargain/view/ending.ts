import { at, range } from '../../../engine/lists.ts';
import type { Board, Button } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { ShareCard, Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { isDeal, sinOf } from '../deals/ids.ts';
import { balanceOf, LAST_DEPTH } from '../rules/balance.ts';
import { undoingOf } from '../rules/events.ts';
import { wakingLord } from '../rules/lord.ts';
import type { Run } from '../rules/run.ts';
import type { Story } from '../story.ts';
import { nameOf } from '../words/names.ts';
import { pageButton } from './buttons.ts';
import { chartLegend, chartOf } from './chart.ts';
import { SIN_LOOKS } from './deals.ts';
import { ledgerSummary, ledgerText } from './ledger.ts';
import { mapOf } from './map.ts';
import { named, sentences } from './phrases.ts';
import { remindedNews } from './reminders.ts';
import { TILES } from './tiles.ts';

/** The run with the last move's events as they are now told, whichever release stored it. */
function withStory(stored: Run, viewing: Pick<Viewing, 'story'>): { run: Run; story?: Story } {
  const story = viewing.story as Story | undefined;
  return { run: { ...stored, events: story?.events ?? stored.events }, story };
}

export function stripOf({ depth, fate }: Run): string {
  const here = fate === 'victory' ? '👑' : TILES.grave;
  return range(LAST_DEPTH)
    .map((i) => (i + 1 < depth ? '🟩' : i + 1 === depth ? here : '⬜'))
    .join('');
}

/** A deal is blamed only if the hero would have lived through the turn without its price. */
function lastWords(t: Translator, run: Run): (string | undefined)[] {
  const { hero, killer, depth } = run;
  const where = { depth, floors: LAST_DEPTH };
  if (run.fate === 'playing') return [t('end-left', where)];
  if (!killer) return [t('end-won', { health: hero.health, most: hero.maxHealth })];
  const [undoing, lord] = [undoingOf(run), wakingLord(run)];
  return [
    isDeal(killer) && killer !== undoing
      ? t('end-fell', where)
      : t('end-killed', { ...where, cause: named(t, killer) }),
    undoing && t('end-undone', { deal: nameOf(undoing) }),
    lord && t('end-lord', { health: lord.health, most: balanceOf(run).enemies.lord.health }),
  ];
}

function signaturesText(t: Translator, { signed }: Run): string {
  const floors = signed
    .filter(({ kind }) => kind === 'floor')
    .map(({ id, depth }) => {
      const names = signed.filter((it) => it.depth === depth).map((it) => t(nameOf(it.id)));
      return `${SIN_LOOKS[sinOf(id)].emoji} ${t('end-floor', { depth, deals: t.allOf(names) })}`;
    });
  return lines(`**${t('end-signed', { deals: signed.length })}**`, ...floors);
}

function dealsText(t: Translator, run: Run, story?: Story): string {
  if (run.signed.length === 0) return '';
  return story && balanceOf(run).keepsBooks
    ? ledgerText(t, run, story.ledger)
    : signaturesText(t, run);
}

function fightsText(t: Translator, { fights, moments }: Story): string {
  const fightLines = fights.map(({ step, lost, worst }, i) => {
    const { depth, turn } = at(moments, step);
    return `${i + 1}. ${t('fight', { depth, turn: turn + 1, lost, cause: named(t, worst) })}`;
  });
  return fights.length > 0 ? lines(t('fights', { count: fights.length }), ...fightLines) : '';
}

export function ending(stored: Run, viewing: Viewing): Board {
  const { t, tileset } = viewing;
  const { run, story } = withStory(stored, viewing);
  // A replay ends on the map, as its other steps do.
  const picture = story && !viewing.replaying ? chartOf(t, story) : undefined;
  const totals = t('end-totals', { turns: run.turn, kills: run.kills, level: run.hero.level });
  const replays = (story?.fights ?? []).map(({ step }, i): Button => ({
    label: t('fight-replay', { number: i + 1 }),
    action: { kind: 'replay', step },
  }));
  return {
    title: t(`end-title-${run.fate}`),
    body: paragraphs(
      run.fate === 'playing' ? '' : remindedNews(t, run),
      sentences(t, [...lastWords(t, run), totals]),
      dealsText(t, run, story),
      story ? fightsText(t, story) : '',
      picture ? small(chartLegend(t)) : mapOf(run, tileset, new Map()),
    ),
    picture,
    colour: SIN_LOOKS[run.sin].colour,
    rows: [[...replays, pageButton(t, 'deals')]],
  };
}

export function card(stored: Run, viewing: Pick<Viewing, 't' | 'story'>): ShareCard {
  const { t } = viewing;
  const { run, story } = withStory(stored, viewing);
  const picture = story && chartOf(t, story);
  const told = [
    story && balanceOf(run).keepsBooks && ledgerSummary(t, run, story.ledger),
    picture && small(chartLegend(t)),
  ];
  return { strip: stripOf(run), story: told.some(Boolean) ? lines(...told) : undefined, picture };
}
