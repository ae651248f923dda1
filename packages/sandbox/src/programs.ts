import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ToolshapeError } from "@toolshape/core";
import { findProgram } from "./paths.js";

/** The absolute paths of the programs that make a sandbox. */
export interface Programs {
  bwrap: string;
  nsenter: string;
}

const INSTALL =
  "Install bubblewrap 0.11 or later, with `apt install bubblewrap` on Debian 13 or from conda-forge, and put it on PATH. See docs/sandbox.md.";

/** Throws a ToolshapeError with the remedy if this machine lacks what a sandbox needs. */
export async function findPrograms(): Promise<Programs> {
  if (process.platform !== "linux")
    throw new ToolshapeError(
      "usage",
      `The sandbox needs Linux, and this is ${process.platform}.`,
      "Run toolshape in a Linux container; docs/sandbox.md has a recipe.",
    );
  const bwrap = findProgram("bwrap", process.env.PATH);
  if (!bwrap)
    throw new ToolshapeError("usage", "The sandbox needs bubblewrap, and `bwrap` is not on PATH.", INSTALL);

  const { stdout } = await promisify(execFile)(bwrap, ["--version"]).catch(() => ({ stdout: "" }));
  const [version = "of an unknown version", major = 0, minor = 0] = /(\d+)\.(\d+)\S*/.exec(stdout) ?? [];
  if (Number(major) === 0 && Number(minor) < 11)
    throw new ToolshapeError(
      "usage",
      `The sandbox needs bubblewrap 0.11 or later, and ${bwrap} is ${version}.`,
      INSTALL,
    );

  const nsenter = findProgram("nsenter", process.env.PATH) ?? findProgram("nsenter");
  if (!nsenter)
    throw new ToolshapeError(
      "usage",
      "The sandbox needs `nsenter`, and it is not on PATH.",
      "Install util-linux.",
    );
  return { bwrap, nsenter };
}

const REMEDIES: [sign: RegExp, remedy: string][] = [
  [
    /namespace|uid map|RTM_NEW|Operation not permitted|Permission denied|setuid/i,
    "Allow unprivileged user namespaces: on Ubuntu, `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. For a container, see docs/sandbox.md.",
  ],
  [
    /maximum number of arguments|E2BIG/,
    "A folder that holds a mount point has too many entries, since each needs a mount of its own. Tidy it up, or use the container in docs/sandbox.md.",
  ],
];

/** The error for a sandbox that bubblewrap would not make. */
export function setUpFailure(stderr: string): ToolshapeError {
  const remedy =
    REMEDIES.find(([sign]) => sign.test(stderr))?.[1] ??
    "The sandbox needs Linux 5.11 or later, with user namespaces and overlayfs. See docs/sandbox.md.";
  return new ToolshapeError(
    "usage",
    `The sandbox could not be set up: ${stderr.trim() || "bubblewrap ended"}`,
    remedy,
  );
}
