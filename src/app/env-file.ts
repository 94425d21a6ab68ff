import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { errorCode, SetupError } from './setup-error.ts';

/** Names that Notepad and Explorer give a file that was meant to be `.env`. */
const MISNAMED = ['.env.txt', 'env.txt'];

/**
 * The settings in a folder's `.env`. dotenv skips a line that it cannot read, which would start the
 * playground in place of the bot, so such a line is an error here. Its text may be a token, and is
 * never repeated.
 */
export function readEnvFile(folder: string): Record<string, string> {
  const path = join(folder, '.env');
  if (!existsSync(path)) {
    const misnamed = MISNAMED.find((name) => existsSync(join(folder, name)));
    if (misnamed)
      throw new SetupError(`.env: there is none, but there is a ${misnamed}. Rename it to .env.`);
    return {};
  }
  const settings: Record<string, string> = {};
  read(path)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .split(/\r\n?|\n/)
    .forEach((line, i) => {
      // Not a comment with NULs in it: PowerShell's >> can add a setting to its end as UTF-16.
      if (/^\s*(#[^\0]*)?$/.test(line)) return;
      // As backticks: inside double quotes dotenv reads C:\new as two lines.
      const [entry] = Object.entries(parse(line.replaceAll('"', '`')));
      if (!entry) {
        throw new SetupError(
          `.env: line ${i + 1} is not a setting. Write each on one line as NAME=value, such as ` +
            'DISCORD_TOKEN=..., and save the file as plain UTF-8.',
        );
      }
      const [name, value] = [entry[0].toUpperCase(), entry[1]];
      if (name.endsWith('_PATH') && /=\s*[^\s"'`#][^"'`#]*(?<!\s)#/.test(line)) {
        throw new SetupError(
          `.env: line ${i + 1} has a # in ${name}, which would start a comment. Put the path in quotes, or a space before the comment.`,
        );
      }
      const earlier = settings[name];
      if (earlier && value && earlier !== value) {
        throw new SetupError(
          `.env: line ${i + 1} sets ${name} again, differently. Keep one of them.`,
        );
      }
      // A copied example leaves an empty line for a name, before or after the real one.
      if (!earlier) settings[name] = value;
    });
  return settings;
}

function read(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw new SetupError(
      `.env: it cannot be read (${String(errorCode(error))}). Make it a file that this user may read.`,
    );
  }
}
