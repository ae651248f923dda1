/** A failure that the sandbox brings about, and that is no fault of the server's. */
export interface SandboxCause {
  kind: "set-up" | "network" | "local-service" | "rename" | "read-only" | "ownership" | "full";
  /** The cause and the remedy, for the user. */
  explanation: string;
}

// Each sign is an error code, and the C library's wording of it.
const CAUSES: (SandboxCause & { sign: RegExp })[] = [
  {
    kind: "set-up",
    sign: /^\s*(?:bwrap|nsenter): /m,
    explanation:
      "The sandbox could not start the command. Check that it is installed, and that its folders still exist.",
  },
  {
    kind: "network",
    sign: /\b(?:EAI_AGAIN|ENOTFOUND|ENETUNREACH|EHOSTUNREACH)\b|network is unreachable|failure in name resolution|name or service not known|could not resolve host|\bdns error|dial tcp: lookup|\bfetch failed/i,
    explanation:
      "The sandbox has no network. If the command downloads the server, as `npx -y` and `uvx` may, install it first and run the installed copy.",
  },
  {
    kind: "local-service",
    sign: /\bECONNREFUSED\b|connection refused|\bconnect ENOENT\b/i,
    explanation:
      "The sandbox reaches no port or socket of this machine. Have the command start the service that the server needs.",
  },
  {
    kind: "rename",
    sign: /\bEXDEV\b|cross-device link/i,
    explanation:
      "The sandbox cannot rename a folder that was there before the run, nor rename from one writable folder to another.",
  },
  {
    kind: "read-only",
    sign: /\bEROFS\b|read-only file system/i,
    explanation:
      "That folder is read-only in the sandbox. To make it writable, name it in the server's arguments or with --env.",
  },
  {
    kind: "ownership",
    sign: /\bEOVERFLOW\b|value too large for (?:defined )?data type/i,
    explanation:
      "The sandbox cannot change a file that belongs to another user or group. Run toolshape as the file's owner.",
  },
  {
    kind: "full",
    sign: /\bENOSPC\b|no space left on device/i,
    explanation:
      "The sandbox keeps changed files in memory, and they have filled a quarter of it. Give the server smaller data.",
  },
];

/** Whether the text of a sandboxed server's start failure or reply shows one of the sandbox's own limits. */
export function sandboxCauseIn(text: string): SandboxCause | undefined {
  const cause = CAUSES.find(({ sign }) => sign.test(text));
  return cause && { kind: cause.kind, explanation: cause.explanation };
}
