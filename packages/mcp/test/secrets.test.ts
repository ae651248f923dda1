import { expect, test } from "vitest";
import { createServerTarget } from "../dist/index.js";

const ofArguments = (...args) => createServerTarget({ command: "server", args }).secrets.slice(1);

test.each([
  [["--token=abcdef"], ["abcdef"]],
  [["--api-key", "abcdef", "--port", "123456"], ["abcdef"]],
  [["--key", "a1b2c3d4e5"], ["a1b2c3d4e5"]],
  [["-e", "GITHUB_TOKEN=abcdef"], ["abcdef"]],
  [
    ["--header", "Authorization: Bearer abcdef"],
    ["Bearer abcdef", "abcdef"],
  ],
  [["postgres://admin:p%40ssword@db.invalid/notes"], ["p%40ssword", "p@ssword"]],
  [["postgres://postgres@db.invalid/notes"], []],
  [["--sort-key", "created", "--auth", "oauth2", "--max-tokens", "100000"], []],
  [["--token-file", "tokens", "--credentials", "./credentials.json", "--no-password", "folder"], []],
])("the secrets of %j are %j", (args, secrets) => {
  expect(ofArguments(...args)).toEqual(secrets);
});

test("a URL's secrets are in its credentials, query and headers", () => {
  const { secrets } = createServerTarget({
    url: "http://user:hunter22@localhost/mcp?api_key=in%2Fquery&page=second",
    headers: {
      Authorization: "Bearer in-header",
      Cookie: "theme=dark; sid=in-a-cookie",
      "X-Team": "platform",
    },
  });
  expect(secrets).toEqual([
    "hunter22",
    "in%2Fquery",
    "in/query",
    "Bearer in-header",
    "in-header",
    "theme=dark; sid=in-a-cookie",
    "in-a-cookie",
  ]);
});
