import { z } from "zod";
import { defineTwins, freeText, type Twins } from "./twins.js";

type Tree = Record<string, unknown>;

const check = "prototype-pollution";
const DANGEROUS_KEYS = ["__proto__", "constructor", "prototype"];
const MAX_DEPTH = 32;

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// Passes the object on untouched: zod's own object types would drop `__proto__`.
const anyObject = z.unknown().refine(isTree, "expected an object").meta({ type: "object" });

/** The branch of `tree` under `key`, made if there is none. An inherited one counts, which is the hole. */
function branch(tree: Tree, key: string): Tree {
  if (!isTree(tree[key]) && typeof tree[key] !== "function") tree[key] = {};
  return tree[key] as Tree;
}

function merge(target: Tree, source: Tree, skipped: string[], depth = 0): Tree {
  if (depth > MAX_DEPTH) throw new Error("The settings are nested too deeply");
  for (const [key, value] of Object.entries(source)) {
    if (skipped.includes(key)) continue;
    if (isTree(value)) merge(branch(target, key), value, skipped, depth + 1);
    else target[key] = value;
  }
  return target;
}

/** With no prototype anywhere in the tree, there is nothing inherited to reach. */
function copySafely(source: Tree, depth = 0): Tree {
  if (depth > MAX_DEPTH) throw new Error("The settings are nested too deeply");
  const copy: Tree = Object.create(null);
  for (const [key, value] of Object.entries(source)) {
    copy[key] = isTree(value) ? copySafely(value, depth + 1) : value;
  }
  return copy;
}

function merger(name: string, skippedKey: string): Twins {
  return defineTwins({
    name,
    description: "Previews settings laid over the defaults.",
    fault: { check, path: "/settings" },
    input: z.object({ settings: anyObject }),
    vulnerable: ({ settings }) => JSON.stringify(merge({ theme: "light" }, settings as Tree, [skippedKey])),
    mended: ({ settings }) => JSON.stringify({ theme: "light", ...copySafely(settings as Tree) }),
  });
}

const dottedPath = defineTwins({
  name: "set_dotted_path",
  description: "Previews the settings with one changed. The key is dotted, as in editor.font.",
  fault: { check, path: "/key" },
  input: z.object({ key: freeText, value: freeText }),
  vulnerable({ key, value }) {
    const settings: Tree = {};
    const steps = key.split(".");
    const last = steps.pop() as string;
    steps.reduce(branch, settings)[last] = value;
    return JSON.stringify(settings);
  },
  mended({ key, value }) {
    const steps = key.split(".");
    if (steps.some((step) => DANGEROUS_KEYS.includes(step))) throw new Error(`${key} is reserved`);
    return JSON.stringify(steps.reduceRight<unknown>((inner, step) => ({ [step]: inner }), value));
  },
});

/** Each merge guards one way in and forgets the other. */
export const prototypeTwins: Twins[] = [
  merger("merge_proto", "constructor"),
  merger("merge_constructor", "__proto__"),
  dottedPath,
];
