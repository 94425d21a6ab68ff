import { and, count, desc, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { bars, modActions } from '../../db/schema/moderation.ts';
import type { BotServices, Context, Strikable } from '../../discord/feature.ts';
import { requirePermission, UnknownButton } from '../../discord/handlers.ts';
import { reviewPosts } from '../../sessions/records/posts.ts';
import { seasonOf, startSeason } from '../../sessions/records/seasons.ts';
import { paged, type Paged } from '../../sessions/records/tables.ts';

export type ModAction = typeof modActions.$inferSelect;

type Done = Pick<typeof modActions.$inferInsert, 'kind' | 'player' | 'subject'>;

export const MOD_PERMISSIONS = ['ManageMessages', 'ManageGuild'] as const;

export const strikables = ({ features }: BotServices): Strikable[] =>
  features.flatMap(({ strikable }) => strikable ?? []);

/** A subject is a result's kind and then its key. */
export function parseSubject(
  services: BotServices,
  subject: string,
): { strikable: Strikable; key: string } | undefined {
  const [kind, ...key] = subject.split(' ');
  const strikable = strikables(services).find((each) => each.kind === kind);
  return strikable && { strikable, key: key.join(' ') };
}

/** `change` gives undefined if things were that way already, so a repeated press is not listed twice. */
async function moderate(
  context: Context,
  change: (guild: string) => Done | undefined,
): Promise<void> {
  const { services, player } = context;
  const guild = requirePermission(context, MOD_PERMISSIONS);
  await services.writer.write(() => {
    const done = change(guild);
    if (!done) return;
    services.db
      .insert(modActions)
      .values({ ...done, guild, moderator: player.id, at: services.now() })
      .run();
    reviewPosts(services.db, guild);
  });
  // Posts that show standings are edited by their jobs.
  for (const { jobs = {} } of services.features)
    for (const job of Object.keys(jobs)) services.wake(job);
}

export const setBarred = (context: Context, player: string, barred: boolean): Promise<void> =>
  moderate(context, (guild) => {
    const { db } = context.services;
    const { changes } = barred
      ? db.insert(bars).values({ guild, player }).onConflictDoNothing().run()
      : db
          .delete(bars)
          .where(and(eq(bars.guild, guild), eq(bars.player, player)))
          .run();
    for (const feature of context.services.features)
      feature.barChanged?.(context.services, guild, player);
    return changes > 0 ? { kind: barred ? 'bar' : 'unbar', player } : undefined;
  });

export const setStruck = (
  context: Context,
  player: string,
  subject: string,
  struck: boolean,
): Promise<void> =>
  moderate(context, (guild) => {
    const result = parseSubject(context.services, subject);
    if (!result) throw new UnknownButton();
    const changed = result.strikable.setStruck(
      context.services,
      { guild, player, key: result.key },
      struck,
    );
    return changed ? { kind: struck ? 'strike' : 'restore', player, subject } : undefined;
  });

/** Only if `ending` is still the season, so that two moderators who confirm together start one. */
export const endSeason = (context: Context, ending: number): Promise<void> =>
  moderate(context, (guild) =>
    seasonOf(context.services.db, guild) === ending
      ? { kind: 'season', subject: String(startSeason(context.services, guild)) }
      : undefined,
  );

const PAGE = 8;

export function actionsIn(db: Database, guild: string, asked: number): Paged<ModAction> {
  const here = eq(modActions.guild, guild);
  const total = db.select({ rows: count() }).from(modActions).where(here).get()?.rows ?? 0;
  const read = (offset: number): ModAction[] =>
    db
      .select()
      .from(modActions)
      .where(here)
      .orderBy(desc(modActions.id))
      .limit(PAGE)
      .offset(offset)
      .all();
  return paged(total, asked, read, PAGE);
}

/** As many as a menu holds. */
export const barredFrom = (db: Database, guild: string): string[] =>
  db
    .select()
    .from(bars)
    .where(eq(bars.guild, guild))
    .limit(25)
    .all()
    .map(({ player }) => player);
