import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { errorCode, SetupError } from './setup-error.ts';

/** Pasted text brings invisible characters, and a copied example leaves `NAME=` under a real value. */
const IGNORED = /\p{Default_Ignorable_Code_Point}|^ *\w+ *= *$/gmu;

/** A NUL is UTF-16 that was saved without its mark, or added to a UTF-8 file. */
const SETTING_OR_COMMENT = /^\s*((#|(export\s+)?[\w.-]+\s*(=|:\s))[^\0]*)?$/;

function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw new SetupError(
      `.env: it cannot be read (${String(errorCode(error))}). Make it a file that this user may read.`,
    );
  }
}

/** The settings in a folder's `.env`, with their names in capitals. */
export function readEnvFile(folder: string): Record<string, string> {
  const path = join(folder, '.env');
  const text = existsSync(path) ? readText(path).replace(IGNORED, '') : '';
  // dotenv would skip such a line in silence. It may hold the token, so only its number is told.
  const unread = text.split(/\r\n?|\n/).findIndex((line) => !SETTING_OR_COMMENT.test(line));
  if (unread >= 0) {
    throw new SetupError(
      `.env: line ${unread + 1} is not a setting. Write each on one line as NAME=value, such as ` +
        'DISCORD_TOKEN=..., and save the file as plain UTF-8.',
    );
  }
  return Object.fromEntries(
    Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]),
  );
}
