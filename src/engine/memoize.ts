/** The value under a key, made if it is missing. A full map starts again, which is cheaper than tracking use. */
export function kept<K, V>(map: Map<K, V>, key: K, most: number, make: (key: K) => V): V {
  let value = map.get(key);
  if (value === undefined) {
    if (map.size >= most) map.clear();
    map.set(key, (value = make(key)));
  }
  return value;
}

/** For a pure function whose results nobody changes. */
export function memoize<K, V>(make: (key: K) => V, most = Infinity): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => kept(made, key, most, make);
}

/**
 * The same, for one that is asked about one unchanging object many times running. A WeakMap would
 * keep each result past a collection of young objects.
 */
export function latest<K extends object, V>(make: (key: K) => V): (key: K) => V {
  let last: { key: K; value: V } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, value: make(key) };
    return last.value;
  };
}
