import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { MockDiscord } from '../../src/playground/mock-discord/index.ts';

export const projectFile = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export interface Launched {
  child: ChildProcess;
  out: string;
  err: string;
  /** The exit code; null after a signal that the process did not handle. */
  exited: Promise<number | null>;
  printed(pattern: RegExp): Promise<RegExpExecArray>;
}

/** Runs Node with these settings and no others, so that a developer's own token is never used. */
export function launch(args: string[], cwd: string, settings: Record<string, string>): Launched {
  const child = spawn(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, ...settings },
  });
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const launched: Launched = {
    child,
    out: '',
    err: '',
    exited,
    async printed(pattern) {
      const ended = exited.then(() => true);
      for (let over = false; ;) {
        const found = pattern.exec(launched.out);
        if (found) return found;
        if (over)
          throw new Error(
            `Exited before printing ${String(pattern)}: ${launched.out}${launched.err}`,
          );
        over = await Promise.race([once(child.stdout, 'data').then(() => false), ended]);
      }
    },
  };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (launched.out += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (launched.err += text));
  return launched;
}

export const settingsFor = (discord: MockDiscord): Record<string, string> => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
});

/** A bot in its own process, once it is ready. Its database is `data/soulseed.db` under `cwd`. */
export async function launchBot(
  args: string[],
  cwd: string,
  discord: MockDiscord,
): Promise<Launched> {
  const bot = launch(args, cwd, settingsFor(discord));
  await bot.printed(/Ready/);
  return bot;
}
