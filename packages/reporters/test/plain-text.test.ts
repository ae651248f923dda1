import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText } from "../src/index.js";
import { hostileText, SEEDED, UNPRINTABLE } from "./hostile-text.js";

test.each([
  ["\u001b[31mred", "\\u001b[31mred"],
  ["a\rb\r\nc", "a\\u000db\nc"],
  ["abc\u202edef\ud800", "abc\\u202edef\\ud800"],
  ["\u{e0041}", "\\udb40\\udc41"],
  ["a\n  ::error::b", "a\n  \\u003a:error::b"],
  ["a ##vso[b]", "a \\u0023#vso[b]"],
])("%j is made visible", (text, expected) => {
  expect(plainText(text)).toBe(expected);
});

test("ordinary text in any script stays as it is", () => {
  const text = "std::vector ## 결정론성 שלום 👩‍👧 é\n\tC:\\notes";
  expect(plainText(text)).toBe(text);
});

test("nothing unprintable is left, a second pass changes nothing, and JSON keeps its value", () => {
  const law = (text) => {
    expect(plainText(text)).not.toMatch(UNPRINTABLE);
    expect(plainText(plainText(text))).toBe(plainText(text));
    expect(JSON.parse(plainText(JSON.stringify(text)))).toBe(text);
  };
  fc.assert(fc.property(hostileText, law), SEEDED);
});
