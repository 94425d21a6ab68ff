import { createHash } from 'node:crypto';

// Short, because all of `<:name:id>` counts against an embed's limits.
const HASH_LENGTH = 5;
const CHECK_LENGTH = 3;

const shortened = (hex: string, length: number): string =>
  BigInt(`0x${hex}`).toString(36).padStart(length, '0').slice(-length);

const withCheck = (stem: string): string =>
  stem + shortened(createHash('sha256').update(`tile ${stem}`).digest('hex'), CHECK_LENGTH);

/** The emoji's name for a picture with this hash. */
export const emojiName = (hash: string): string => withCheck(shortened(hash, HASH_LENGTH));

/** True for a tile of any release: the end of its name is a checksum of the start. */
export const isTileName = (name: string): boolean => name === withCheck(name.slice(0, HASH_LENGTH));
