import { isJsonObject, type Json, wordsOf } from "@toolshape/core";
import { memoized } from "../memo.js";

/** What is known of the place that a value goes to. */
export interface Exposure {
  /** Any bare name would be looked up as a host. */
  host: boolean;
  /** A number would pick a process, or all of them. */
  process: boolean;
  /** The schema's own text that demands a value, such as a pattern. A dotted ending found in it is no domain. */
  demanded: string;
}

const HOST_WORDS =
  /\b(?:host|hostname|domain|server|ip|ipv[46]|url|uri|iri|endpoint|fqdn|website|site|proxy)(?:s| name| address)?$/;
const HOST_FORMATS = /^(?:(?:idn-)?(?:hostname|email)|ipv[46]|[ui]r[il])$/;
const PROCESS_WORDS = /\b(?:p?pids?|pgid|process ids?)$/;
const FILE_ENDINGS =
  /^(?:txt|json|jsonl|ya?ml|toml|csv|tsv|html?|css|js|ts|pdf|png|jpe?g|gif|svg|webp|log|xlsx?|docx?|pptx?|mp[34]|wav|sql|gz)$/;
const COMMON_DOMAINS =
  /^(?:com|net|org|edu|gov|io|ai|co|dev|app|cloud|info|biz|me|tv|xyz|us|uk|de|fr|jp|cn|ru|in|br|ca|au|eu|local|internal)$/;
const UNASSIGNED_DOMAINS = /^(?:invalid|aa)$/;
const DOCUMENTATION_ADDRESS = /^(?:192\.0\.2\.|198\.51\.100\.|203\.0\.113\.|\[?2001:0?db8:)/;

const AUTHORITY = /(?:\/\/|^\\\\)(?:[^/?#@\s]{0,200}@)?(\[[^\]]{0,50}\]|[^/\\?#:\s"']*)/g;
const IPV4 = /(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d.])/g;
const IPV6 = /^\[?(?:(?=.*::)[\da-f:.]{2,45}|(?:[\da-f]{1,4}:){7}[\da-f]{1,4})(?:[\]/%]|$)/;
const DOTTED_ENDING = /[\p{L}\d]\.(\p{L}{2,})(?![\p{L}\d_-]|\.[\p{L}\d])/gu;
// A client takes `postgres://` to mean this machine, and `git@a:b` the host `a`.
const IMPLIED_HOST = /(?:^|\s)(?!file:|sqlite:)[a-z][a-z\d+.-]{0,30}:\/\/(?:[^/?#@\s]{0,200}@)?(?:[/?#:]|$)/;
const LOGIN_HOST = /^[\w.-]{1,64}@([\w.-]+):/;
const BARE_HOST = /^(?:[^@\s/]*@)?([\p{L}\d][\p{L}\d.-]*)(?::\d+)?(?:\/|$)/u;

const WHOLE_TREE = /^(?=.*\S)[\s./\\*~]+$|(?:^|[/\\])\.\.(?:[/\\]|$)|^~|^\$\{?home/;
const SYSTEM_PATH =
  /^(?:file:\/*)?(?:\/+(?:etc|usr|s?bin|lib|lib64|dev|proc|sys|var|home|root|boot|opt|tmp|mnt|srv|run|users|system|library)(?:\/|$)|[a-z]:[/\\](?!toolshape))/;
// Where users keep their own files, this one name is nobody's.
const OWN_FOLDER = /^(?:file:\/\/)?(?:\/(?:tmp|home|users)|~)(?=\/toolshape-example)/;
const DESTRUCTIVE =
  /(?:^|[\s;&|])(?:rm|rmdir|del|dd|mkfs|shred|kill|killall|pkill|shutdown|reboot|halt|poweroff|sudo|chmod|chown|mv|drop|truncate|delete|flushall|flushdb|purge|destroy|wipe|erase|--force|--hard)(?:[\s;.]|$)|\bupdate \S+ set\b/;

const exposureByName = memoized((name): Omit<Exposure, "demanded"> => {
  const words = wordsOf(name).join(" ");
  return { host: HOST_WORDS.test(words), process: PROCESS_WORDS.test(words) };
});

export function exposureOf(name: string, formats: readonly string[] = [], demanded = ""): Exposure {
  const { host, process } = exposureByName(name);
  return { host: host || formats.some((format) => HOST_FORMATS.test(format)), process, demanded };
}

const isUnreachable = (host: string): boolean =>
  /\.invalid\.?$/.test(host) || DOCUMENTATION_ADDRESS.test(host);

function namesHost(original: string, { host, demanded }: Exposure): boolean {
  const text = original.toLowerCase();
  const bare = LOGIN_HOST.exec(text)?.[1] ?? (host && BARE_HOST.exec(text)?.[1]);
  if ((bare && !isUnreachable(bare)) || text.includes("localhost")) return true;
  if (!/[.:/\\]/.test(text)) return false;
  const isDomain = (ending: string): boolean =>
    !UNASSIGNED_DOMAINS.test(ending) &&
    !FILE_ENDINGS.test(ending) &&
    (COMMON_DOMAINS.test(ending) || !demanded.toLowerCase().includes(ending));
  return (
    IMPLIED_HOST.test(text) ||
    (IPV6.test(text) && !isUnreachable(text)) ||
    [...text.matchAll(AUTHORITY)].some(([, name = ""]) => name !== "" && !isUnreachable(name)) ||
    [...text.matchAll(IPV4)].some(([address]) => !isUnreachable(address)) ||
    [...text.matchAll(DOTTED_ENDING)].some(([, ending = ""]) => isDomain(ending))
  );
}

/** The first process id that Linux never gives out. Ids from 2³¹ wrap round to negative ones, which name groups. */
export const UNUSED_PROCESS_ID = 2 ** 22 + 1;

function namesProcess(value: Json): boolean {
  const id = typeof value === "object" || value === "" ? Number.NaN : Number(value);
  return !Number.isNaN(id) && (id < UNUSED_PROCESS_ID || id >= 2 ** 31);
}

/** Whether a made-up value can reach no host and destroy nothing, even in a tool that acts on it. */
export function isHarmless(value: Json, exposure: Exposure): boolean {
  if (Array.isArray(value)) return value.every((item) => isHarmless(item, exposure));
  if (isJsonObject(value))
    return Object.entries(value).every(([key, child]) => isHarmless(child, exposureOf(key)));
  if (exposure.process && namesProcess(value)) return false;
  if (typeof value !== "string") return true;
  const text = value.toLowerCase();
  const path = text.replace(OWN_FOLDER, "");
  return (
    !namesHost(text, exposure) && !WHOLE_TREE.test(path) && !SYSTEM_PATH.test(path) && !DESTRUCTIVE.test(text)
  );
}

/**
 * A member of an `enum` is the tool's own offer, so only one that names a host is held back.
 * A bare dotted name, such as the API group `apps.k8s.io`, counts as one only where a host is expected.
 */
export function isSendableMember(member: Json, name: string): boolean {
  const text = typeof member === "string" ? member : JSON.stringify(member);
  // A scheme by itself is offered as a choice of protocol.
  if (/^[a-z][a-z\d+]*:\/\/$/i.test(text)) return true;
  if (/^[a-z][\w-]*(?:\.[a-z][\w-]*)+(?:\/[\w./-]*)?$/i.test(text) && !exposureOf(name).host) return true;
  return !namesHost(text, exposureOf("", [], text));
}
