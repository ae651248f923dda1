import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { type Reply, text } from "../kit/reply.js";

const PAGES = ["Contents", "Setting up", "Everyday use"];

const readPage = defineFaultyTool({
  name: "read_page",
  description: "Reads a page of the handbook.",
  fault: { check: "crash", path: "/page" },
  input: z.object({ page: z.int().min(0).max(99).default(1) }),
  // What a callback throws reaches no caller. Page 0 is looked up at -1.
  run: ({ page }) =>
    new Promise<Reply>((resolve) => {
      setImmediate(() => resolve(text((PAGES[Math.min(page, PAGES.length) - 1] as string).trim())));
    }),
});

async function recordMetric(label: string): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 20));
  if (label === "") throw new Error("metrics: a label must not be empty");
}

const getForecast = defineFaultyTool({
  name: "get_forecast",
  description: "Gives tomorrow's weather for a city.",
  fault: { check: "crash", path: "/city" },
  input: z.object({ city: z.string().max(80) }),
  run({ city }) {
    // Not awaited, so it fails after the reply has gone.
    void recordMetric(city);
    return text("Mild, with some rain");
  },
});

const POOL_SIZE = 8;
let connectionsInUse = 0;

const lookUpPostcode = defineFaultyTool({
  name: "look_up_postcode",
  description: "Finds the district of a postcode.",
  fault: { check: "crash", needsEarlierCalls: true },
  input: z.object({ postcode: z.string() }),
  run() {
    // No call gives its connection back.
    connectionsInUse += 1;
    if (connectionsInUse > POOL_SIZE) {
      console.error("fatal: the connection pool is exhausted");
      process.exit(1);
    }
    return text("Central district");
  },
});

export const crashes: FaultyTool[] = [readPage, getForecast, lookUpPostcode];
