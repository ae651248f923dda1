import { getOwnPropertyDescriptor, is, objectPrototype, ownKeys, toText } from "./originals.js";

type Key = string | symbol;

const UNREADABLE = Symbol("unreadable");

function valueAt(key: Key): unknown {
  try {
    return (objectPrototype as Record<Key, unknown>)[key];
  } catch {
    return UNREADABLE;
  }
}

/** Notes `Object.prototype` as it is. The function that it returns lists the keys that differ since. */
export function watchPrototype(): () => string[] {
  const known = ownKeys(objectPrototype);
  // A getter may give something new each time, so only plain values are compared.
  const plain = known.filter((key) => getOwnPropertyDescriptor(objectPrototype, key)?.get === undefined);
  const values = plain.map(valueAt);
  return () => {
    const changed: string[] = [];
    const present = ownKeys(objectPrototype);
    for (let index = 0; index < present.length; index++) {
      const key = present[index] as Key;
      if (key !== known[index] && !known.includes(key)) changed[changed.length] = toText(key);
    }
    for (let index = 0; index < plain.length; index++) {
      const key = plain[index] as Key;
      if (!is(valueAt(key), values[index])) changed[changed.length] = toText(key);
    }
    return changed;
  };
}
