import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { isSecretKey, MASK, maskSecrets, maskText } from "../src/index.js";

const body = "a1B2c3D4".repeat(5);
const nest = (text, levels) => (levels === 0 ? text : nest(JSON.stringify({ text }), levels - 1));
const unnest = (text, levels) => (levels === 0 ? text : unnest(JSON.parse(text).text, levels - 1));

describe("secret keys", () => {
  it.each(
    `token githubToken GITHUB_TOKEN x-api-key apiKey APIKey apikey api.key client_secret Set-Cookie Authorization
     credentials privateKey AWS_SECRET_ACCESS_KEY accessKeyId db_pwd passwd password2 refresh_tokens connectionString`.split(
      /\s+/,
    ),
  )("%s is secret", (key) => expect(isSecretKey(key)).toBe(true));

  it.each(
    "tokenCount token_type max_tokens inputTokens key primaryKey secretary author passed PWD".split(" "),
  )("%s is not", (key) => expect(isSecretKey(key)).toBe(false));
});

describe("keyed values in text", () => {
  it.each([
    ['{"token":"abc","n":1}', '{"token":"[masked]","n":1}'],
    ['{"token": 123456, "n": 1}', '{"token": "[masked]", "n": 1}'],
    ['{"token":\n  "abc"}', '{"token":\n  "[masked]"}'],
    ['{"api key":"a b\\"c"}', '{"api key":"[masked]"}'],
    ['{"credentials":{"user":"a}","keys":["b"]},"n":1}', '{"credentials":"[masked]","n":1}'],
    ['{"tokens":["a","b"],"n":1}', '{"tokens":"[masked]","n":1}'],
    ['{"n":1,"password":"cut sho', '{"n":1,"password":"[masked]"'],
    [`{"token":"${"x".repeat(9000)}","n":1}`, '{"token":"[masked]","n":1}'],
    ["Authorization: Bearer abc123def456\nAccept: */*", "Authorization: [masked]\nAccept: */*"],
    ["Authorization: Token abc", "Authorization: [masked]"],
    ["sent authorization: bearer abc", "sent authorization: [masked]"],
    ['Authorization: Digest username="a", response="b"', "Authorization: [masked]"],
    ["Cookie: theme=dark; sid=abc\nHost: a", "Cookie: [masked]\nHost: a"],
    ["X-API-Key: abc", "X-API-Key: [masked]"],
    ["API key: abc", "API key: [masked]"],
    ["Your password: swordfish", "Your password: [masked]"],
    ["Issued token: QwErTyUiOpAsDfGhJk", "Issued token: [masked]"],
    ["Issued token: 9f8e7d6c", "Issued token: [masked]"],
    ["/a?q=1&access_token=abc&page=2", "/a?q=1&access_token=[masked]&page=2"],
    ["DB_PASSWORD      = abc\nPORT=1", "DB_PASSWORD      = [masked]\nPORT=1"],
    ["{'api_key': 'abc', 'n': 1}", "{'api_key': '[masked]', 'n': 1}"],
    ["Config(secret=b'abc', n=1)", "Config(secret='[masked]', n=1)"],
    ['{"password" => "abc"}', '{"password" => "[masked]"}'],
    ["{ credentials: { user: 'a' }, n: 1 }", "{ credentials: [masked], n: 1 }"],
    ["env['API_TOKEN'] = 'abc'", "env['API_TOKEN'] = '[masked]'"],
    ["<password>a b</password>", "<password>[masked]</password>"],
    ["serve --api-key abc123def --port 1", "serve --api-key [masked] --port 1"],
  ])("masks %#", (text, masked) => {
    expect(maskText(text)).toBe(masked);
    expect(maskText(masked)).toBe(masked);
  });

  it("masks any value at any level of escaping, and leaves the JSON whole", () => {
    const value = fc.oneof(
      fc.string({ unit: fc.constantFrom(..."a\"'\\{}[] \n") }),
      fc.array(fc.string()),
      fc.nat(),
    );
    fc.assert(
      fc.property(value, fc.integer({ min: 0, max: 3 }), (token, levels) => {
        const masked = maskText(nest(JSON.stringify({ token, n: 1 }), levels));
        expect(JSON.parse(unnest(masked, levels))).toEqual({ token: MASK, n: 1 });
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("token shapes", () => {
  it.each([
    ...[
      "ghp_",
      "github_pat_",
      "glpat-",
      "sk-",
      "sk-ant-api03-",
      "sk_live_",
      "xoxb-",
      "npm_",
      "hf_",
      "AIza",
    ].map((prefix) => prefix + body),
    `AKIA${"A1".repeat(8)}`,
    `eyJ${body}.${body}.${body}`,
    ["-----BEGIN RSA PRIVATE", `KEY-----\n${body}\n-----END RSA PRIVATE`, "KEY-----"].join(" "),
  ])("masks shape %# in prose and after an escaped line break", (token) => {
    expect(maskText(`got ${token} back`)).toBe(`got ${MASK} back`);
    expect(maskText(JSON.stringify(`got\n${token}`))).toBe(JSON.stringify(`got\n${MASK}`));
  });

  it("masks bearer tokens and the password of a URL", () => {
    expect(maskText(`sent Bearer ${body}`)).toBe(`sent Bearer ${MASK}`);
    expect(maskText("postgres://app:p4ss@db.invalid:5432/a")).toBe(
      `postgres://app:${MASK}@db.invalid:5432/a`,
    );
  });
});

describe("text that holds no secret", () => {
  it.each([
    "Invalid token: expected a name",
    "Missing API key: set it in the environment",
    "Wrong password: try again",
    "Invalid arguments: password: Required",
    "token: Invalid input: expected string, received number",
    `SQLITE_ERROR: unrecognized token: "'toolshape1"`,
    "Unexpected token '<', \"<html>\" is not valid JSON",
    "Unexpected token: {",
    "--token is required",
    "if (token === undefined) throw",
    "in lexer::token::Kind",
    "password:\nuser: a",
    '{"token":null,"hasPassword":true,"tokenCount":12,"max_tokens":4096}',
    "Bearer authentication failed",
    "npm_config_user_agent and hf_hub_download_timeout",
    "task-0123456789abcdef0123",
    "http://localhost:3000/a@b",
  ])("leaves %j alone", (text) => expect(maskText(text)).toBe(text));
});

describe("known secrets", () => {
  it("masks them as they stand, in JSON text and in a URL", () => {
    const secret = 'p@ss "w"/1';
    const text = [secret, JSON.stringify(secret), encodeURIComponent(secret)].join(" ");
    expect(maskText(text, [secret])).toBe(`${MASK} "${MASK}" ${MASK}`);
  });

  it("masks the longer of two first, and passes over very short ones", () => {
    expect(maskText("abcdefgh and 1", ["abcdef", "abcdefgh", "1", ""])).toBe(`${MASK} and 1`);
  });
});

describe("JSON values", () => {
  it("masks what secret keys hold, strings, keys and known numbers", () => {
    const value = {
      auth: { token: { a: 1 } },
      hasToken: true,
      list: ["password=a", 654321],
      [`ghp_${body}`]: 1,
    };
    expect(maskSecrets(value, ["654321"])).toEqual({
      auth: { token: MASK },
      hasToken: true,
      list: [`password=${MASK}`, MASK],
      [MASK]: 1,
    });
    expect(value.auth.token).toEqual({ a: 1 });
  });

  it("keeps __proto__ as data, and survives any depth", () => {
    expect(JSON.stringify(maskSecrets(JSON.parse('{"__proto__":{"token":"a"}}')))).toBe(
      '{"__proto__":{"token":"[masked]"}}',
    );
    const deep = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
    expect(JSON.stringify(maskSecrets(deep))).toContain(MASK);
  });
});

describe("any text", () => {
  it("is unchanged by a second masking", () => {
    const key = fc.constantFrom("token", "Cookie", "API key", "the password", "name", "--secret");
    const value = fc.constantFrom(
      "abc",
      "a1b2c3d4",
      `Bearer ${body}`,
      `ghp_${body}`,
      "a=1; b=2",
      "[1]",
      "null",
      "",
    );
    const field = fc
      .tuple(
        key,
        value,
        fc.constantFrom("", '"', "'", '\\"'),
        fc.constantFrom(":", ": ", "=", " "),
        fc.boolean(),
      )
      .map(([k, v, quote, gap, bare]) => quote + k + quote + gap + (bare ? v : quote + v + quote));
    fc.assert(
      fc.property(fc.array(field, { maxLength: 4 }), fc.constantFrom("\n", ", ", "&"), (fields, gap) => {
        const once = maskText(fields.join(gap));
        expect(maskText(once)).toBe(once);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  // A quadratic scan of a megabyte would outlast the test's timeout many times over.
  slowAfterFirst(it).each([
    ...[
      "a",
      "\\",
      " ",
      "-",
      "eyJ",
      "eyJaaaaaaaa.",
      "Bearer ",
      "Basic a",
      "://a:",
      "token",
      "token:",
      'token:"',
    ],
    ...["token={", 'token=["\\', "a token: [", "<token>", "key: ", "cookie:a=b;", "--token ", "-----BEGIN "],
  ])("gets through a megabyte of %j", (unit) => {
    const filler = unit.repeat(2 ** 20 / unit.length);
    for (const lead of ["", "token=[", "token"]) {
      expect(maskText(`ghp_${body} ${lead}${filler}`).startsWith(`${MASK} `)).toBe(true);
    }
  });
});
