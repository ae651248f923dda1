import { isJsonObject, type Json, type JsonObject, type Tool } from "@toolshape/core";

function obstacleOf(
  { name, inputSchema, execution }: JsonObject,
  earlier: ReadonlySet<string>,
): string | undefined {
  if (typeof name !== "string" || name === "") return "its definition has no name";
  if (earlier.has(name)) return "an earlier tool has the same name";
  if (inputSchema === undefined) return "its definition has no inputSchema";
  if (!isJsonObject(inputSchema)) return "its inputSchema is not an object";
  if (![inputSchema.type ?? "object"].flat().includes("object"))
    return 'its inputSchema\'s type is not "object"';
  if (isJsonObject(execution) && execution.taskSupport === "required")
    return "it can only be called as a task";
  return undefined;
}

/** The tools that `definitions` describe. A bad definition costs that tool only. */
export function readTools(definitions: readonly Json[]): Tool[] {
  const names = new Set<string>();
  return definitions.map((entry, index) => {
    const definition = isJsonObject(entry) ? entry : {};
    const { name, description, inputSchema = null, outputSchema = null, annotations } = definition;
    const uncallable = isJsonObject(entry) ? obstacleOf(entry, names) : "its definition is not an object";
    const tool: Tool = {
      name: typeof name === "string" && name !== "" ? name : `tools[${index}]`,
      ...(typeof description === "string" && { description }),
      inputSchema,
      ...(outputSchema !== null && { outputSchema }),
      ...(isJsonObject(annotations) && { annotations }),
      ...(uncallable !== undefined && { uncallable }),
    };
    names.add(tool.name);
    return tool;
  });
}
