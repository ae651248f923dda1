import { wordsOf } from "@toolshape/core";
import { memoized } from "../memo.js";
import { UNUSED_PROCESS_ID } from "./harm.js";

const URL_TEXT = "https://example.invalid/page";
const UUID = "123e4567-e89b-42d3-a456-426614174000";
const URIS = [URL_TEXT, "http://a.invalid", "urn:example:page", "a:b"];
const HOSTS = ["example.invalid", "a.invalid"];
const EMAILS = ["user@example.invalid", "a@a.invalid"];
const MOMENTS = ["2024-01-15T10:30:00Z", "2024-02-29T23:59:59.999+05:30", "2024-01-15t10:30:00z"];
const TIMES = ["10:30:00Z", "23:59:59.999+05:30"];

/** The first of each is the plain one; the others are as valid, and less expected. */
const FORMAT_TEXTS = new Map<string, readonly string[]>(
  Object.entries({
    date: ["2024-01-15", "2024-02-29"],
    time: TIMES,
    "iso-time": TIMES,
    "date-time": MOMENTS,
    "iso-date-time": MOMENTS,
    duration: ["PT1S", "P0D"],
    email: EMAILS,
    "idn-email": EMAILS,
    hostname: HOSTS,
    "idn-hostname": HOSTS,
    ipv4: ["192.0.2.1", "198.51.100.255"],
    ipv6: ["2001:db8::1", "2001:0db8:0000:0000:0000:0000:0000:0002"],
    uri: URIS,
    url: URIS,
    iri: URIS,
    "uri-reference": URIS,
    "iri-reference": URIS,
    "uri-template": ["https://example.invalid/{id}"],
    uuid: [UUID, "00000000-0000-0000-0000-000000000000", "123E4567-E89B-02D3-0456-426614174000"],
    "json-pointer": ["/example"],
    "json-pointer-uri-fragment": ["#/example"],
    "relative-json-pointer": ["0/example"],
    regex: ["^example$"],
    byte: ["ZXhhbXBsZQ=="],
    base64: ["ZXhhbXBsZQ=="],
    json: ["{}"],
    "json-string": ["{}"],
    path: ["example.txt"],
    "file-path": ["example.txt"],
  }),
);

// Each is tried on the last words of a property's name, in this order.
const NAME_TEXTS: [RegExp, string][] = [
  [/\b(?:url|uri|link|href|endpoint|website|webhook|proxy)s?$/, URL_TEXT],
  [/\be?mails?(?: address(?:es)?)?$|^(?:cc|bcc)$/, "user@example.invalid"],
  [/\bip(?:s|v4| address)?$/, "192.0.2.1"],
  [/\b(?:host|hostname|domain|server|site|fqdn)s?(?: name| address)?$/, "example.invalid"],
  [/\b[gu]uids?$/, UUID],
  [/\b(?:timestamp|datetime|time|at|since|until)$/, "2024-01-15T10:30:00Z"],
  [/\bdates?$|^date\b/, "2024-01-15"],
  [/\b(?:timezone|time zone|tz)$/, "UTC"],
  [/\b(?:dir|directory|directories|folder|cwd)s?(?: path)?$/, "example"],
  [/\b(?:path|file|filename|filepath|file name)s?$/, "example.txt"],
  [/\b(?:command|cmd)s?$/, "echo example"],
  [/\bsql(?: query)?$/, "SELECT 1"],
  [/\b(?:lang|locale|language code)$/, "en"],
  [/\bcountry(?: code)?$/, "US"],
  [/\bcurrency(?: code)?$/, "USD"],
  [/\bphone(?: number)?$/, "+12025550100"],
  [/\bcolou?r$/, "#336699"],
  [/\bversion$/, "1.0.0"],
  [/\bjson$/, "{}"],
];

const NAME_NUMBERS: [RegExp, number][] = [
  [/\b(?:p?pids?|pgid|process ids?)$/, UNUSED_PROCESS_ID],
  [/\byear$/, 2024],
  [/\b(?:limit|page size|per page|max results|top k)$/, 5],
];

/** Texts that many patterns accept, and that read better than what a pattern gives by itself. */
export const STOCK_TEXTS = [
  "example",
  "example.invalid",
  "www.example.invalid",
  URL_TEXT,
  "http://example.invalid",
  "user@example.invalid",
  "2024-01-15",
  "2024-01-15T10:30:00Z",
  "192.0.2.1",
  "192.0.2.0/24",
  "2001:db8::1",
  UUID,
  "/toolshape-example/example.txt",
  "example.txt",
  "Example_1!",
];

export function textsOfFormat(format: string): readonly string[] {
  return FORMAT_TEXTS.get(format) ?? [];
}

function byName<T>(table: [RegExp, T][], name: string): T | undefined {
  const words = wordsOf(name).join(" ");
  return table.find(([ending]) => ending.test(words))?.[1];
}

export const textForName = memoized((name): string => byName(NAME_TEXTS, name) ?? "example");
export const numberForName = (name: string): number => byName(NAME_NUMBERS, name) ?? 1;
