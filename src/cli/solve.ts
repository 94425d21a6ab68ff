import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { oneOf } from '../i18n/english.ts';
import { ENGLISH } from '../i18n/translator.ts';
import { rate } from '../games/ishmael/coach/solver.ts';
import { faultOf } from '../games/ishmael/rules/positions.ts';
import { RULESET_IDS } from '../games/ishmael/rules/rulesets.ts';
import {
  FULL_COUNT,
  FULL_POTENCY,
  MAX_EGO,
  MAX_TURNS,
  SKILLS,
  SUITS,
} from '../games/ishmael/rules/turn.ts';
import { catalogue } from '../games/ishmael/words/index.ts';

const mustBe = (wanted: string): { error: (issue: { input: unknown }) => string } => ({
  error: ({ input }) => (input === undefined ? 'is missing' : `must be ${wanted}`),
});

const whole = (min: number, max: number, otherwise = ''): z.ZodNumber =>
  z
    .int(mustBe(`a whole number from ${min} to ${max}${otherwise}`))
    .min(min)
    .max(max);

function word<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const spelt = (typed: unknown): unknown =>
    words.find((each) => each.toLowerCase() === String(typed).trim().toLowerCase()) ?? typed;
  return z.preprocess(spelt, z.enum(words, mustBe(oneOf(words))));
}

const copies = z.int(mustBe('a whole number, 0 or more')).min(0);

const POSITION = z.object(
  {
    rules: word(RULESET_IDS).optional(),
    turns: whole(1, MAX_TURNS),
    ego: whole(0, MAX_EGO, ', or null for unlimited').nullable(),
    suit: word(SUITS),
    potency: whole(0, FULL_POTENCY),
    count: whole(0, FULL_COUNT),
    streak: z.boolean(mustBe('true or false')),
    offer: z.tuple([word(SKILLS), word(SKILLS)], mustBe('a list of two cards')),
    deck: z.tuple([copies, copies, copies], mustBe('a list of how many S1, S2 and S3 are undrawn')),
  },
  mustBe('a JSON object'),
);

const WRAPPED = z.object({ position: z.looseObject({}) });

type Answer = { values: Record<string, number> } | { error: string };

function answer(line: string): Answer {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return { error: 'not valid JSON; each line must hold one whole position' };
  }
  const { data, error } = POSITION.safeParse(WRAPPED.safeParse(json).data?.position ?? json);
  if (error) {
    const causes = error.issues.map(
      ({ path, message }) => `${z.core.toDotPath(path) || 'a position'} ${message}`,
    );
    return { error: causes.join('; ') };
  }
  const fault = faultOf(data);
  if (fault) return { error: `impossible position. ${catalogue.in(ENGLISH)(fault)}` };
  const values = rate(data).map(({ move, value }) => [move, Number(value.toFixed(9))] as const);
  return { values: Object.fromEntries(values) };
}

/** Every line that is not blank gets one line of output, a bad one too, so that they stay paired. */
export async function solve(): Promise<void> {
  const lines = legacyHookDecode(await buffer(process.stdin)).split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const answered = answer(line.trim());
    if ('error' in answered) {
      answered.error = `line ${index + 1}: ${answered.error}`;
      console.error(answered.error);
      process.exitCode = 1;
    }
    console.log(JSON.stringify(answered));
  }
}
