import type { Tool, ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { failure, messageOf, type Reply } from "./reply.js";

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
export const ADDS: ToolAnnotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };
export const OVERWRITES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  openWorldHint: false,
};
export const REACHES_OUT: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };

/** What a server lends to a call. A handler has none. */
export interface CallContext {
  signal: AbortSignal;
  reportProgress(progress: number, total: number): Promise<void>;
}

export interface ExampleTool {
  /** The entry in `tools/list`. */
  definition: Tool;
  /** Takes the arguments as they were sent, and undefined if there were none. */
  call(input: unknown, context?: CallContext): Promise<Reply>;
}

export interface ToolOptions<Input> {
  name: string;
  description: string;
  /** What the tool enforces. */
  input: z.ZodType<Input>;
  /** What the tool tells its clients. Default: `input`. */
  advertised?: z.ZodType | Tool["inputSchema"];
  /** Advertised, and not enforced. Default: none. */
  output?: z.ZodType;
  /** `null` declares nothing. Default: `READS`. */
  annotations?: ToolAnnotations | null;
  run(input: Input, context?: CallContext): Reply | Promise<Reply>;
}

/** A tool that validates its input and, as the SDKs do, turns whatever it throws into a tool error. */
export function defineTool<Input>(options: ToolOptions<Input>): ExampleTool {
  const { name, description, input, advertised = input, output, annotations = READS, run } = options;
  return {
    definition: {
      name,
      description,
      inputSchema: advertised instanceof z.ZodType ? toJsonSchema(advertised, "input") : advertised,
      ...(output && { outputSchema: toJsonSchema(output, "output") }),
      ...(annotations && { annotations }),
    },
    async call(sent = {}, context = undefined): Promise<Reply> {
      const parsed = input.safeParse(sent);
      if (!parsed.success) return failure(`Invalid arguments for ${name}: ${z.prettifyError(parsed.error)}`);
      try {
        return await run(parsed.data, context);
      } catch (error) {
        return failure(messageOf(error));
      }
    },
  };
}

function toJsonSchema(schema: z.ZodType, io: "input" | "output"): Tool["inputSchema"] {
  return z.toJSONSchema(schema, { io }) as Tool["inputSchema"];
}
