import { crc32 } from 'node:zlib';
import { memoize } from '../engine/memoize.ts';

/** These stand in posted messages for ever: add to them, and never rename one. */
export const VERBS = [
  // A game's own actions.
  'move',
  'look',
  'aside',
  'turn',
  'hint',
  'form',
  'switch',
  // Around every board.
  'rules',
  'quit',
  'giveup',
  'discard',
  'same',
  'new',
  'share',
  'replay',
  'step',
  'code',
  // Cards and the other commands.
  'take',
  'results',
  'help',
  'start',
  'daily',
  'resume',
  'unfinished',
  'finished',
  'alone',
  'enter',
  'rankings',
  'ranks',
  'stats',
  'tool',
  'data',
  // Playing together.
  'duel',
  'party',
  'carry',
  'poll',
  // A select menu: the control is the value picked.
  'menu',
] as const;
export type Action = (typeof VERBS)[number];

/** All that a button, a menu item or a modal carries. */
export interface CustomId {
  verb: Action;
  /** 0 when it is about no game. */
  session: number;
  /** A board's revision, a page or a replay's step. */
  count: number;
  text: string;
}

export const control = (verb: Action, parts: Partial<CustomId> = {}): CustomId => ({
  session: 0,
  count: 0,
  text: '',
  ...parts,
  verb,
});

/** Every control of a board spells the same session, which is too large a number to spell quickly. */
const spelt = memoize((session: number) => session.toString(36), 100);

/** In base 36. The last digit is apart, as `toString` is three times slower past 31 bits. */
function checksum(body: string): string {
  const sum = crc32(body);
  return (sum < 36 ? '' : ((sum / 36) | 0).toString(36)) + ((sum % 36) | 0).toString(36);
}

/** `slot` keeps two controls that do the same thing from sharing an id, which Discord refuses. */
export function makeCustomId({ verb, session, count, text }: CustomId, slot: number): string {
  const body = `${verb}:${spelt(session)}:${count}:${slot}:${text}`;
  return `${body}:${checksum(body)}`;
}

const SHAPE = /^(([a-z]+):([0-9a-z]+):(\d+):\d+:(.*)):([0-9a-z]+)$/s;

export function parseCustomId(id: string): CustomId | undefined {
  const [, body = '', name, session = '', count, text = '', check] = SHAPE.exec(id) ?? [];
  const verb = VERBS.find((known) => known === name);
  if (!verb || check !== checksum(body)) return undefined;
  const parsed = { verb, session: parseInt(session, 36), count: Number(count), text };
  return Number.isSafeInteger(parsed.session + parsed.count) ? parsed : undefined;
}
