// Sound tools, which each SDK's example server registers in its own way.
import { z } from "zod";

type TextResult = { content: { type: "text"; text: string }[] };

const annotations = { readOnlyHint: true, openWorldHint: false };
const addend = z.number().min(-1e9).max(1e9);

function text(value: string): TextResult {
  return { content: [{ type: "text", text: value }] };
}

export const add = {
  definition: {
    description: "Adds two numbers.",
    inputSchema: z.object({ a: addend, b: addend }),
    outputSchema: z.object({ sum: z.number() }),
    annotations,
  },
  run: ({ a, b }: { a: number; b: number }): TextResult & { structuredContent: { sum: number } } => ({
    ...text(String(a + b)),
    structuredContent: { sum: a + b },
  }),
};

export const reverse = {
  definition: {
    description: "Reverses the order of the words in a phrase.",
    inputSchema: z.object({ phrase: z.string().max(1000), upperCase: z.boolean().optional() }),
    annotations,
  },
  run({ phrase, upperCase }: { phrase: string; upperCase?: boolean | undefined }): TextResult {
    const reversed = phrase.split(" ").reverse().join(" ");
    return text(upperCase ? reversed.toUpperCase() : reversed);
  },
};

export const forecast = {
  definition: {
    description: "Forecasts the weather in a region, which an HTTP gateway can read from a header.",
    inputSchema: z.object({ region: z.string().max(100).meta({ "x-mcp-header": "Region" }) }),
    annotations,
  },
  run: ({ region }: { region: string }): TextResult => text(`Sunny in ${region}`),
};
