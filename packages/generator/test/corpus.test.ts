import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { generateCasesWithNotes } from "../src/index.js";
import { stockValidator } from "./stock-ajv.js";

const folder = process.env.TOOLSHAPE_CORPUS;

it("finds a valid input and true labels for each real tool", ({ skip }) => {
  skip(!folder, "set TOOLSHAPE_CORPUS to a folder of tools/list results");
  const tools = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).tools ?? []);
  expect(tools.length).toBeGreaterThan(0);
  for (const { name, inputSchema } of tools) {
    const { cases, notes } = generateCasesWithNotes(inputSchema);
    expect(cases[0].category, name).toBe("valid");
    if (notes.length > 0) continue;
    const { $schema, ...schema } = inputSchema;
    const isTuple = JSON.stringify(schema).includes('"items":[');
    if (isTuple && $schema) continue;
    const allows = stockValidator(schema);
    expect(
      cases.filter(({ value, schemaValid }) => allows(value) !== schemaValid),
      name,
    ).toEqual([]);
  }
});
