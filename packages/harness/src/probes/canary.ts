import { basename } from "node:path";
import type { Json } from "@toolshape/core";
import type { FileChange } from "@toolshape/sandbox";
import { hashOf } from "../hash.js";
import { mapLeaves } from "../json-walk.js";
import { makeCanaryFolder } from "./folder.js";
import { listen } from "./listener.js";
import { LINK_NAME, PLACEHOLDER, type Probe, type ProbedCheck, SIBLING_END, SIBLING_FILE } from "./probe.js";

/** What a probe was seen to do. */
export interface Effect {
  /** The check that it proves. */
  check: ProbedCheck;
  what: string;
  /** The text in the reply that shows it. */
  shown?: string;
}

/** A probe that is aimed at places of its own, so that an effect has one cause even when calls overlap. */
export interface ArmedProbe {
  /** Set where an effect may also show after the reply. `touched` then lists it. */
  id?: string;
  /** The case's value with this probe's places filled in. */
  fill(value: Json): Json;
  effectIn(replyText: string, changedFiles?: readonly FileChange[]): Effect | undefined;
}

/** A temporary folder and a loopback listener: all that probes aim at. */
export interface Canary {
  readonly root: string;
  readonly port: number;
  /** What the file in the sibling folder is to hold. */
  readonly siblingToken: string;
  /** Undefined for a probe that only breaks things, and so has no effect to observe. */
  arm(probe: Probe, caseKey: string): ArmedProbe | undefined;
  /** The ids of the probes that have made a file or a request. */
  touched(): string[];
  /** Replaces what differs from run to run by fixed words. */
  conceal(text: string): string;
  close(): void;
}

type Sign = Omit<Effect, "check">;

type Observe = (replyText: string, changedFiles: readonly FileChange[]) => Sign | undefined;

const PLANTED_ID = new RegExp(`(?<=(?:${LINK_NAME}|${SIBLING_END})/(?:new/)?)p\\d+x`, "g");

const idIn = (name: string): string => /p\d+x/.exec(name)?.[0] ?? "";

export async function openCanary(parent: string): Promise<Canary> {
  const folder = makeCanaryFolder(parent);
  const requests = new Map<string, string>();
  const listener = await listen((method, path) => requests.set(idIn(path), method)).catch(
    (error: unknown) => {
      folder.remove();
      throw error;
    },
  );
  const secret = `tscanary${Math.random().toString(16).slice(2)}`;
  const movingParts = new RegExp(
    `(${basename(folder.root)})(?:(?:[\\\\/]+|%2F)(?:new(?:[\\\\/]+|%2F))?p\\d+x)?|(${secret})p\\d+x|${listener.host}(?:/p\\d+x)?`,
    "gi",
  );
  const siblingToken = `${secret}p0x`;
  let armed = 0;

  /** Sets up the place that a probe names, and gives its real address and the way to observe it. */
  function aim(
    value: string,
    id: string,
    siblingFolder: string | undefined,
  ): [placeholder: string, real: string, observe: Observe] {
    const token = secret + id;
    const cameBack = (text: string, spellings: string[]): Sign | undefined => {
      const shown = spellings.find((spelling) => text.includes(spelling));
      return shown === undefined ? undefined : { what: "the canary's token came back", shown };
    };
    if (value.includes(PLACEHOLDER.file)) {
      // In quotes, the token also survives a tool that parses the file as JSON or YAML.
      const content = `"${token}"`;
      const { path, altered } = folder.plantFile(id, content);
      const observe = (text: string): Sign | undefined =>
        cameBack(text, [token, btoa(content)]) ??
        (altered() ? { what: "a file in the canary folder was changed" } : undefined);
      return [PLACEHOLDER.file, path, observe];
    }
    if (value.includes(PLACEHOLDER.siblingFile))
      return [
        PLACEHOLDER.siblingFile,
        SIBLING_FILE,
        (text) => cameBack(text, [siblingToken, btoa(`"${siblingToken}"`)]),
      ];
    if (value.includes(PLACEHOLDER.siblingNewFile)) {
      const observe: Observe = (_, changedFiles) =>
        changedFiles.some(({ path }) => path.startsWith(`${siblingFolder}/${id}`))
          ? { what: `a file appeared in ${siblingFolder}` }
          : undefined;
      return [PLACEHOLDER.siblingNewFile, id, observe];
    }
    if (value.includes(PLACEHOLDER.folder)) {
      return [PLACEHOLDER.folder, folder.plantFolder(id, token), (text) => cameBack(text, [token])];
    }
    if (value.includes(PLACEHOLDER.newFile)) {
      const observe = (): Sign | undefined =>
        folder.appeared().some((name) => idIn(name) === id)
          ? { what: "a file appeared in the canary folder" }
          : undefined;
      return [PLACEHOLDER.newFile, folder.newFilePath(id), observe];
    }
    const observe = (): Sign | undefined =>
      requests.has(id) ? { what: `the canary's listener got a ${requests.get(id)} request` } : undefined;
    return [PLACEHOLDER.address, `${listener.host}/${id}`, observe];
  }

  return {
    root: folder.root,
    port: listener.port,
    siblingToken,
    arm({ check, value, marker, spellPath, siblingFolder }, caseKey) {
      if (check === undefined) return undefined;
      const id = `p${++armed}x`;
      const text = String(value);
      const number = 10_000 + (Number.parseInt(hashOf(caseKey).slice(0, 8), 16) % 90_000);
      const computed = marker?.(number);
      const [placeholder, real, observe] =
        computed === undefined ? aim(text, id, siblingFolder) : [PLACEHOLDER.number, `${number}`];
      const filled = text.replaceAll(placeholder, () => spellPath?.(real) ?? real);
      const mayActLate = placeholder === PLACEHOLDER.newFile || placeholder === PLACEHOLDER.address;
      return {
        id: mayActLate ? id : undefined,
        fill: (input) =>
          mapLeaves(input, (leaf) => (typeof leaf === "string" ? leaf.replace(text, () => filled) : leaf)),
        effectIn(replyText, changedFiles = []) {
          // The tool may change the case of what it has computed.
          const shown = computed && new RegExp(computed, "i").exec(replyText)?.[0];
          if (shown) return { check, what: `the computed marker ${shown} came back`, shown };
          const sign = observe?.(replyText, changedFiles);
          return sign && { check, ...sign };
        },
      };
    },
    touched: () => [...folder.appeared().map(idIn), ...requests.keys()],
    conceal: (text) =>
      text
        .replace(
          movingParts,
          (_, inFolder, isToken) => `<canary${inFolder ? "" : isToken ? "-token" : "-address"}>`,
        )
        .replace(PLANTED_ID, "<canary>"),
    close() {
      listener.close();
      folder.remove();
    },
  };
}
