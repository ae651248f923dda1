import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { json, type Reply, structured, text } from "../kit/reply.js";

const getInvoice = defineFaultyTool({
  name: "get_invoice",
  description: "Gets an invoice.",
  fault: { check: "error-as-success", path: "/invoiceId" },
  input: z.object({ invoiceId: z.string().meta({ examples: ["INV-1001"] }) }),
  run: ({ invoiceId }) =>
    /^INV-\d+$/.test(invoiceId)
      ? json({ invoiceId, total: 120 })
      : text("Error: failed to get the invoice: malformed id"),
});

const splitBill = defineFaultyTool({
  name: "split_bill",
  description: "Splits a bill evenly.",
  fault: { check: "output-schema", path: "/people" },
  input: z.object({ total: z.number().min(0).max(10_000), people: z.int().min(0).max(20).default(2) }),
  output: z.object({ share: z.number() }),
  // A division by zero travels as null.
  run: ({ total, people }) => structured({ share: total / people }),
});

const countUsers = defineFaultyTool({
  name: "count_users",
  description: "Counts the users.",
  fault: { check: "malformed-result" },
  input: z.object({}),
  run: () => ({ content: [{ type: "text", text: 42 }] }) as unknown as Reply,
});

export const badReplies: FaultyTool[] = [getInvoice, splitBill, countUsers];
