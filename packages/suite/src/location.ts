import { type Json, parsePointer, toPointer, valueAt } from "@toolshape/core";

/** Turns a JSON pointer into `root` into a path that goes on from `start`: `content[0].text.items[2]["odd key"]`. */
export function locate(root: Json, pointer: string, start = ""): string {
  let path = start;
  let parent: Json | undefined = root;
  for (const key of parsePointer(pointer)) {
    if (Array.isArray(parent)) path += `[${key}]`;
    else if (!/^\$?[\p{L}_][\p{L}\d_-]*$/u.test(key)) path += `[${JSON.stringify(key)}]`;
    else path += path === "" ? key : `.${key}`;
    parent = valueAt(parent, toPointer([key]));
  }
  return path;
}
