const MOST_KEPT = 1000;

/** Keeps the results of `compute` for the keys that were used lately. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    if (!results.has(key)) {
      if (results.size >= MOST_KEPT) results.clear();
      results.set(key, compute(key));
    }
    return results.get(key) as T;
  };
}
