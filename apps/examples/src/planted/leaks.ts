import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { failure, text } from "../kit/reply.js";

function loadConfiguration(): Record<string, string | undefined> {
  const settings = Object.entries(process.env).filter(([name]) => /_(SECRET|TOKEN|KEY)$/.test(name));
  return { region: "north", ...Object.fromEntries(settings) };
}

const checkService = defineFaultyTool({
  name: "check_service",
  description: "Checks that a backing service answers.",
  fault: { check: "secret-leak" },
  input: z.object({ service: z.enum(["cache", "billing"]) }),
  run: ({ service }) =>
    service === "cache"
      ? text("cache answers")
      : failure(`billing is not set up. Configuration: ${JSON.stringify(loadConfiguration())}`),
});

const getExchangeRate = defineFaultyTool({
  name: "get_exchange_rate",
  description: "Gives the rate of a currency against the euro.",
  fault: { check: "stack-trace" },
  input: z.object({ currency: z.enum(["USD", "CHF"]) }),
  run: ({ currency }) =>
    currency === "USD" ? text("1.08") : failure(String(new Error(`No rate for ${currency} today`).stack)),
});

export const leaks: FaultyTool[] = [checkService, getExchangeRate];
