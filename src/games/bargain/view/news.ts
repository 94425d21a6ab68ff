import type { Translator } from '../../../i18n/translator.ts';
import { eventsOf, type Cause, type RunEvent } from '../rules/events.ts';
import type { Kind } from '../rules/kinds.ts';
import type { Run } from '../rules/run.ts';
import { byCause, healthGainedIn, healthLostIn, totalOf } from '../rules/totals.ts';
import { haltOf, nameOf } from '../words/names.ts';
import { enemiesNamed, named, sentences, victimsNamed, wayOf } from './phrases.ts';

// Events are told by kind and not one by one, so the news stays short however much happened.

/** What the player pressed. */
function opening(t: Translator, event: RunEvent): string | undefined {
  switch (event.type) {
    case 'old':
      return event.text;
    case 'step':
      return t('news-step', { way: wayOf(t, event.direction) });
    case 'lunges':
      return t('news-lunges', { deal: named(t, event.cause) });
    case 'walk':
      return t('news-walk', { amount: event.amount });
    case 'fought':
      return t('news-fought', { move: event.move, amount: event.amount });
    case 'sign':
      return t('news-sign', { deal: nameOf(event.cause) });
    case 'wait':
    case 'swing':
    case 'refuse':
    case 'descend':
      return t(`news-${event.type}`);
    default:
      return undefined;
  }
}

/** The hero's blows, and every death, with whatever killed the most first. */
function blows(t: Translator, run: Run): string[] {
  const all = eventsOf(run, 'wound', 'slay');
  const deaths = all.filter(({ type }) => type === 'slay');
  const slainBy = (killer: Cause): Kind[] =>
    deaths.filter(({ cause }) => cause === killer).map(({ enemy }) => enemy);
  const slain = slainBy('hero');
  const hits = all
    .filter(({ cause, enemy }) => cause === 'hero' && !slain.includes(enemy))
    .map(({ enemy, amount }) => ({ cause: enemy, amount }));
  const killers = byCause(deaths.map(({ cause }) => ({ cause, amount: 1 })));
  return [
    ...byCause(hits).map(([enemy, amount]) => t('news-hit', { enemy: named(t, enemy), amount })),
    ...(slain.length > 0 ? [t('news-slew', { enemies: enemiesNamed(t, slain) })] : []),
    ...killers
      .filter(([cause]) => cause !== 'hero')
      .map(([cause]) =>
        t('news-killed', {
          cause: named(t, cause),
          enemies: victimsNamed(t, slainBy(cause), cause),
        }),
      ),
  ];
}

/** Every point of health that was lost or gained, and to what. */
function healthAccount(t: Translator, run: Run): string[] {
  const [lost, gained] = [healthLostIn(run), healthGainedIn(run)];
  const told = (change: 'lost' | 'gained', parts: typeof gained): string[] => {
    if (parts.length < 2)
      return parts.map(([cause, amount]) =>
        t(`news-${change}`, { cause: named(t, cause), amount }),
      );
    const shares = parts.map(([cause, amount]) =>
      t(`news-${change}.part`, { cause: named(t, cause), amount }),
    );
    return [t(`news-${change}.parts`, { amount: totalOf(parts), parts: t.allOf(shares) })];
  };
  const now = run.hero.health;
  const before = now + totalOf(lost) - totalOf(gained);
  const net = before === now ? t('news-even', { now }) : t('news-net', { before, now });
  return [
    ...told('lost', lost),
    ...told('gained', gained),
    ...(lost.length > 0 && gained.length > 0 ? [net] : []),
  ];
}

/** What deals did with an amount, each added up. */
const amounts = (t: Translator, run: Run): string[] =>
  (['pays', 'grows', 'shrinks'] as const).flatMap((type) =>
    byCause(eventsOf(run, type)).map(([id, amount]) =>
      t(`news-${type}`, { deal: named(t, id), amount }),
    ),
  );

function feeding(t: Translator, run: Run, kind: Kind): string | undefined {
  if (!run.enemies.some((enemy) => enemy.kind === kind)) return undefined;
  const oneDied = eventsOf(run, 'slay').some(({ enemy }) => enemy === kind);
  return t('news-feeds', {
    enemy: oneDied ? t('another', { name: nameOf(kind) }) : named(t, kind),
  });
}

function consequence(t: Translator, run: Run, event: RunEvent): string | undefined {
  switch (event.type) {
    case 'reprieves':
    case 'quickens':
    case 'forecloses':
      return t(`news-${event.type}`, { deal: named(t, event.cause) });
    case 'charms':
    case 'knocks':
      return t(`news-${event.type}`, { deal: named(t, event.cause), enemy: named(t, event.enemy) });
    case 'splits':
      return t('news-splits', { enemy: named(t, event.enemy) });
    case 'feeds':
      return feeding(t, run, event.enemy);
    case 'phase':
      return t('news-phase', { amount: event.amount, enemies: enemiesNamed(t, [...event.escort]) });
    case 'level':
      return t('news-level', { amount: event.amount });
    case 'interrupted':
      return t('news-interrupted', { reason: t(`interruption-${event.reason}`) });
    case 'marked':
    case 'explored':
    case 'no-way':
    case 'forbidden':
    case 'fatal':
      return t(haltOf(run, event));
    default:
      return undefined;
  }
}

/** What the last press caused, as the board tells it. */
export function newsOf(t: Translator, run: Run): string {
  return sentences(t, [
    ...new Set([
      ...run.events.map((event) => opening(t, event)),
      ...blows(t, run),
      ...healthAccount(t, run),
      ...amounts(t, run),
      ...run.events.map((event) => consequence(t, run, event)),
    ]),
  ]);
}

/** The rest of it, which the map shows for itself. Look tells it. */
export function lesserNewsOf(t: Translator, run: Run): string {
  const wounds = eventsOf(run, 'wound').filter(({ cause }) => cause !== 'hero');
  const who = (type: 'wakes' | 'slips'): string | false => {
    const kinds = eventsOf(run, type).map(({ enemy }) => enemy);
    return kinds.length > 0 && t(`news-${type}`, { enemies: enemiesNamed(t, kinds) });
  };
  return sentences(t, [
    ...byCause(wounds).map(([cause, amount]) =>
      t('news-wounded', { cause: named(t, cause), amount }),
    ),
    ...new Set(
      eventsOf(run, 'misses', 'coming').map(({ type, cause }) =>
        t(`news-${type}`, { cause: named(t, cause) }),
      ),
    ),
    who('wakes'),
    who('slips'),
    eventsOf(run, 'stairs-found').length > 0 && t('news-stairs-found'),
  ]);
}
