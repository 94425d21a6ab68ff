import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { readEnvFile } from './env-file.ts';
import { SetupError } from './setup-error.ts';

export const TOKEN_FIX =
  'Copy a new one from the developer portal (your application, Bot, Reset Token) into DISCORD_TOKEN.';

const PLACEHOLDER =
  /^(your|paste|put|insert|replace|change)[\w-]*(token|here|me)$|^(token|x+|\.+|todo)$/i;

const port = z
  .string()
  .normalize('NFKC')
  .refine(
    (text) => /^\d+$/.test(text) && Number(text) <= 65535,
    'must be a port number up to 65535.',
  )
  .transform(Number);

/** A leading `~` is expanded here, because no shell reads the settings. */
const filePath = z
  .string()
  .refine(
    (path) => !/^~[^/\\]/.test(path),
    'a ~ stands for a home folder only as ~/. Write the whole path.',
  )
  .refine(
    (path) => !path.startsWith('~') || !existsSync(path),
    'a folder named ~ here holds a database, made when ~ was not read as the home folder. Move that file, or write its path as ./~/...',
  )
  .refine(
    (path) => !/[\n\r]/.test(path),
    'in double quotes, \\n and \\r stand for line breaks. Put the path in single quotes.',
  )
  .refine(
    (path) => path !== ':memory:',
    'must be a file, or every game would be lost at each stop.',
  )
  .transform((path) => (path.startsWith('~') ? join(homedir(), path.slice(1)) : path));

const SCHEMA = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((text) => unquoted(text.replace(/^bot\s+/i, '')))
    .refine(
      (token) => /^[\w.=+/-]+$/.test(token) && !PLACEHOLDER.test(token),
      `this is a placeholder, or has spaces or signs that no token has. ${TOKEN_FIX}`,
    )
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .normalize('NFKC')
    .regex(
      /^\d{1,20}$/,
      "must be a server's id, in digits (right-click the server, Copy Server ID), or empty.",
    )
    .optional(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be an address such as http://127.0.0.1:8080/api, or empty.',
    })
    // discord.js adds the version itself.
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  DATABASE_PATH: filePath.default('data/soulseed.db'),
  DAILY_SECRET: z.string().optional(),
  TILES: z
    .string()
    .normalize('NFKC')
    .pipe(z.stringbool({ error: 'must be on or off.' }))
    .default(true),
  HEALTH_PORT: port.optional(),
  PORT: port.default(3000),
  PLAYGROUND_DATABASE_PATH: filePath.default('data/playground.db'),
  NODE_ENV: z.string().toLowerCase().optional(),
});

export type Settings = z.infer<typeof SCHEMA>;

/** dotenv strips straight quotes, but a paste brings curly ones, and Docker's --env-file strips none. */
const unquoted = (text: string): string =>
  text.trim().replace(/^["'`“”‘’]+\s*(.*?)\s*["'`“”‘’]+$/, '$1');

/** The environment wins over `.env`, and an empty value is no value. */
export function readSettings(folder: string, environment: NodeJS.ProcessEnv): Settings {
  const file = readEnvFile(folder);
  const given = Object.keys(SCHEMA.shape).map((name) => [
    name,
    [environment[name], file[name]].map((value) => unquoted(value ?? '')).find(Boolean),
  ]);
  const parsed = SCHEMA.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new SetupError(`${String(issue?.path[0])}: ${String(issue?.message)}`);
  }
  const stray = Object.keys(file).find(
    (name) => /TOKEN|DISCORD/.test(name) && !(name in SCHEMA.shape) && file[name],
  );
  if (stray && !parsed.data.DISCORD_TOKEN) {
    throw new SetupError(
      `DISCORD_TOKEN: .env sets ${stray} but not this. If that is the token, rename it.`,
    );
  }
  return parsed.data;
}
