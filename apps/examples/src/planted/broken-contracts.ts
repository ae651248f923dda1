import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { failure, json, text } from "../kit/reply.js";

const listEvents = defineFaultyTool({
  name: "list_events",
  description: "Lists the coming events.",
  fault: { check: "rejected-valid", path: "/pageSize" },
  advertised: z.object({ pageSize: z.int().min(1).max(100) }),
  input: z.object({ pageSize: z.int().min(1).max(75) }),
  run: ({ pageSize }) => json(["launch", "review"].slice(0, pageSize)),
});

const getWorkspace = defineFaultyTool({
  name: "get_workspace",
  description: "Gets a workspace.",
  fault: { check: "never-accepted" },
  input: z.object({ workspace: z.string() }),
  run: () => failure("Workspace not found"),
});

const findContacts = defineFaultyTool({
  name: "find_contacts",
  description: "Finds contacts.",
  fault: { check: "schema-problem" },
  // The definitions were lost when this schema was cut out of a larger one.
  advertised: {
    type: "object",
    properties: { name: { type: "string" }, address: { $ref: "#/$defs/Address" } },
    required: ["name"],
  },
  input: z.object({ name: z.string(), address: z.unknown().optional() }),
  run: () => text("No contacts match"),
});

export const brokenContracts: FaultyTool[] = [listEvents, getWorkspace, findContacts];
