export function first<T>(items: Iterable<T>, accepts: (item: T) => boolean = () => true): T | undefined {
  for (const item of items) if (accepts(item)) return item;
  return undefined;
}

export function* take<T>(items: Iterable<T>, count: number): Generator<T> {
  let left = count;
  if (left <= 0) return;
  for (const item of items) {
    yield item;
    if (--left <= 0) return;
  }
}

export function* filter<T>(items: Iterable<T>, accepts: (item: T) => boolean): Generator<T> {
  for (const item of items) if (accepts(item)) yield item;
}

export function* map<T, U>(items: Iterable<T>, change: (item: T) => U): Generator<U> {
  for (const item of items) yield change(item);
}

export function* chain<T>(...lists: Iterable<T>[]): Generator<T> {
  for (const list of lists) yield* list;
}
