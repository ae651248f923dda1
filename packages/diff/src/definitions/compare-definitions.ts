import type { BreakingChange, DefinitionChange, Json, ToolDefinition } from "@toolshape/core";
import type { Baseline, HeldDefinition } from "../baseline.js";
import { breakingInput } from "./breaking-input.js";
import { breakingOutput } from "./breaking-output.js";
import { type Edit, editsBetween } from "./edits.js";
import { casesOf } from "./narrowing.js";

export interface Changes {
  breaking: BreakingChange[];
  definitionChanges: DefinitionChange[];
}

/** A baseline holds a handler's definition under this name. */
const HANDLER = "";

/** Of two tools with one name, a client sees the first. */
export function definitionsByName(definitions: readonly ToolDefinition[]): Map<string, HeldDefinition> {
  const byName = new Map<string, HeldDefinition>();
  for (const { name = HANDLER, ...definition } of definitions)
    if (!byName.has(name)) byName.set(name, definition);
  return byName;
}

function removal({ inputSchema }: HeldDefinition): BreakingChange {
  const input = casesOf(inputSchema).find(({ schemaValid }) => schemaValid)?.value;
  return { kind: "removed", path: "", message: "The tool is gone", ...(input !== undefined && { input }) };
}

function schemaChanges(
  kind: "input" | "output",
  edits: readonly Edit[],
  findBreaking: () => BreakingChange[],
): Changes {
  const breaking = edits.some(({ isProse }) => !isProse) ? findBreaking() : [];
  return {
    breaking,
    // Nothing tells which edit a breaking change is, so beside one the others cannot be called harmless.
    definitionChanges: edits
      .filter(({ isProse }) => isProse || breaking.length === 0)
      .map(({ message, isProse }) => ({ kind: isProse ? "description" : kind, message })),
  };
}

function changesOf(before: HeldDefinition | undefined, after: HeldDefinition | undefined): Changes[] {
  const listing = (kind: DefinitionChange["kind"], edits: readonly Pick<Edit, "message">[]): Changes => ({
    breaking: [],
    definitionChanges: edits.map(({ message }) => ({ kind, message })),
  });
  if (!before) return [listing("added", [{ message: "The tool is new" }])];
  if (!after) return [{ breaking: [removal(before)], definitionChanges: [] }];
  const editsOf = (key: keyof HeldDefinition, absent?: Json): Edit[] =>
    editsBetween(before[key] ?? absent, after[key] ?? absent, key, key);
  const { outputSchema } = before;
  return [
    listing("description", editsOf("description")),
    listing("annotation", editsOf("annotations", {})),
    schemaChanges("input", editsOf("inputSchema"), () =>
      breakingInput(before.inputSchema, after.inputSchema),
    ),
    schemaChanges("output", editsOf("outputSchema"), () =>
      outputSchema === undefined ? [] : breakingOutput(outputSchema, after.outputSchema),
    ),
  ];
}

/** How the tools' definitions differ from those that a baseline holds. Nothing, unless both sides have them. */
export function compareDefinitions(
  baseline: Baseline,
  definitions: readonly ToolDefinition[] | undefined,
): Changes {
  const all: Changes = { breaking: [], definitionChanges: [] };
  if (!baseline.definitions || !definitions) return all;
  const [before, after] = [new Map(Object.entries(baseline.definitions)), definitionsByName(definitions)];
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const tool = name === HANDLER ? {} : { toolName: name };
    for (const { breaking, definitionChanges } of changesOf(before.get(name), after.get(name))) {
      all.breaking.push(...breaking.map((change) => ({ ...tool, ...change })));
      all.definitionChanges.push(...definitionChanges.map((change) => ({ ...tool, ...change })));
    }
  }
  return all;
}
