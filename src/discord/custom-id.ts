import { crc32 } from 'node:zlib';

/** All that a button, a menu item or a modal carries. */
export interface CustomId {
  /** Lower-case letters, which name its handler among the features' `buttons`. */
  action: string;
  /** 0 when it is about no game. */
  session: number;
  /** A board's revision, a page or a replay's step. */
  count: number;
  text: string;
}

export const customId = (action: string, parts: Partial<CustomId> = {}): CustomId => ({
  session: 0,
  count: 0,
  text: '',
  ...parts,
  action,
});

const checksum = (body: string): string => crc32(body).toString(36);

/** `slot` keeps two buttons that do the same thing from sharing an id, which Discord refuses. */
export function makeCustomId({ action, session, count, text }: CustomId, slot: number): string {
  const body = `${action}:${session.toString(36)}:${count}:${slot}:${text}`;
  return `${body}:${checksum(body)}`;
}

const SHAPE = /^(([a-z]+):([0-9a-z]+):(\d+):\d+:(.*)):([0-9a-z]+)$/s;

export function parseCustomId(id: string): CustomId | undefined {
  const [, body = '', action = '', session = '', count, text = '', check] = SHAPE.exec(id) ?? [];
  if (check !== checksum(body)) return undefined;
  const parsed = { action, session: parseInt(session, 36), count: Number(count), text };
  return Number.isSafeInteger(parsed.session + parsed.count) ? parsed : undefined;
}
