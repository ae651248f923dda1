import { getOwnPropertyDescriptor, is, objectPrototype, ownKeys, toText } from "./originals.js";

function stateOf(key: string | symbol): unknown {
  const descriptor = getOwnPropertyDescriptor(objectPrototype, key);
  // Only own fields count, since the descriptor inherits any pollution.
  return descriptor && (getOwnPropertyDescriptor(descriptor, "value") ? descriptor.value : descriptor.get);
}

/** Notes `Object.prototype` as it is. The function that it returns lists the keys that differ since. */
export function watchPrototype(): () => string[] {
  const before: Record<string | symbol, unknown> = Object.create(null);
  const known = ownKeys(objectPrototype);
  for (let index = 0; index < known.length; index++) {
    const key = known[index] as string | symbol;
    before[key] = stateOf(key);
  }
  return () => {
    const changed: string[] = [];
    const present = ownKeys(objectPrototype);
    for (let index = 0; index < present.length + known.length; index++) {
      const isNew = index < present.length;
      const key = (isNew ? present[index] : known[index - present.length]) as string | symbol;
      if (isNew ? !(key in before) : !is(stateOf(key), before[key])) changed[changed.length] = toText(key);
    }
    return changed;
  };
}
