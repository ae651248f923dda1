import {
  apply,
  isArray,
  isArrayBufferView,
  isBoxedPrimitive,
  isMap,
  isNativeError,
  isSet,
  keys,
  max,
  objectPrototype,
  stringify,
  toText,
} from "./originals.js";

const MOST_CHARACTERS = 2 ** 21;
const MOST_VALUES = 2 ** 19;
const DEEPEST_LEVEL = 64;
// Past the budget, these few and small fields of the outer objects are still kept: `isError` is one.
const OUTER_LEVELS = 4;
const OUTER_KEYS = 8;
const OUTER_TEXT = 1024;

type Fields = Record<string | number, unknown>;

interface Ancestors {
  value: object;
  parent: Ancestors | undefined;
}

/** What stands for an object in JSON, where its own enumerable keys would say too little or too much. */
function standIn(value: object): unknown {
  if (isArrayBufferView(value) && value.byteLength > MOST_VALUES)
    return toText(Buffer.from(value.buffer, value.byteOffset, MOST_VALUES));
  const { toJSON } = value as Fields;
  if (typeof toJSON === "function" && toJSON !== (objectPrototype as Fields).toJSON)
    return apply(toJSON, value, []);
  if (isNativeError(value)) return { ...value, name: value.name, message: value.message };
  if (isMap(value) || isSet(value)) return [...(value as Iterable<unknown>)];
  return isBoxedPrimitive(value) ? value.valueOf() : value;
}

/** Any value as JSON text of bounded size. It never throws, and agrees with `JSON.stringify` on plain data. */
export function jsonView(root: unknown): string {
  let characters = MOST_CHARACTERS;
  let values = MOST_VALUES;
  const hasRoom = (depth: number, index: number): boolean =>
    (characters > 0 && values > 0) || (depth < OUTER_LEVELS && index < OUTER_KEYS);

  function viewText(text: string): string {
    const room = max(characters, OUTER_TEXT);
    characters -= text.length;
    return stringify(text.length > room ? text.slice(0, room) : text);
  }

  function viewItems(items: unknown[], depth: number, ancestors: Ancestors): string {
    let text = "";
    for (let index = 0; index < items.length && hasRoom(depth, index); index++)
      text += `${index > 0 ? "," : ""}${viewField(items, index, depth, ancestors) ?? "null"}`;
    return `[${text}]`;
  }

  function viewFields(fields: object, depth: number, ancestors: Ancestors): string {
    const names = keys(fields);
    let text = "";
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as string;
      if (!hasRoom(depth, name === "isError" ? 0 : index)) continue;
      const field = viewField(fields, name, depth, ancestors);
      if (field !== undefined) text += `${text === "" ? "" : ","}${viewText(name)}:${field}`;
    }
    return `{${text}}`;
  }

  function viewField(
    holder: object,
    key: string | number,
    depth: number,
    parent?: Ancestors,
  ): string | undefined {
    values -= 1;
    try {
      const field = (holder as Fields)[key];
      if (typeof field !== "object" || field === null) return viewScalar(field);
      for (let above = parent; above; above = above.parent) if (above.value === field) return '"[circular]"';
      if (depth >= DEEPEST_LEVEL) return '"[nested deeper]"';
      const value = standIn(field);
      if (typeof value !== "object" || value === null) return viewScalar(value);
      const ancestors = { value: field, parent };
      return isArray(value)
        ? viewItems(value, depth + 1, ancestors)
        : viewFields(value, depth + 1, ancestors);
    } catch {
      return '"[unreadable]"';
    }
  }

  function viewScalar(value: unknown): string | undefined {
    if (typeof value === "function") return '"[function]"';
    if (typeof value === "string" || typeof value === "bigint" || typeof value === "symbol")
      return viewText(toText(value));
    return stringify(value);
  }

  return viewField([root], 0, 0) ?? "null";
}
