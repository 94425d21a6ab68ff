/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export const range = (length: number): number[] => [...Array<undefined>(length).keys()];

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((i) => items.slice(i * size, (i + 1) * size));
}

/** As few chunks of at most `most` items as hold them all, evenly filled. */
export function evenChunks<T>(items: readonly T[], most: number): T[][] {
  if (items.length === 0) return [];
  return chunks(items, Math.ceil(items.length / Math.ceil(items.length / most)));
}

/** Null for no numbers, so that a JSON report keeps the key. */
export function median(numbers: readonly number[]): number | null {
  if (numbers.length === 0) return null;
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
}
