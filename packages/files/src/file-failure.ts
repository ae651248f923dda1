import { ToolshapeError } from "@toolshape/core";

const NOT_ALLOWED = ["permission is denied", "Change its permissions, or give another path."] as const;
const NO_ROOM = ["the disk is full", "Free some space, or give a path on another disk."] as const;

const CAUSES: Record<string, readonly [cause: string, hint: string]> = {
  ENOENT: ["it does not exist", "Check the path. A relative one starts at the current folder."],
  EISDIR: ["it is a folder", "Give the path of a file."],
  ENOTDIR: ["a part of its path is a file, not a folder", "Check the path."],
  ELOOP: ["its symbolic links form a loop", "Mend the link, or give another path."],
  ENAMETOOLONG: ["its name is too long", "Give the path of a file, not its content."],
  EROFS: ["the file system is read-only", "Give another path."],
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
};

/** A file system's error in plain words. `subject` reads like "schema tool.json". */
export function fileFailure(action: "read" | "write", subject: string, error: unknown): ToolshapeError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const [cause, hint] = CAUSES[code] ?? [message, "Check the path and its permissions."];
  return new ToolshapeError("bad-file", `Cannot ${action} the ${subject}: ${cause}.`, hint);
}
