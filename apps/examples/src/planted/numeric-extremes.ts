import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { json, text } from "../kit/reply.js";

const PLAYERS = Array.from({ length: 60 }, (_, index) => ({ name: `player-${index + 1}` }));

const drawRule = defineFaultyTool({
  name: "draw_rule",
  description: "Draws a horizontal line, at most 200 characters wide.",
  fault: { check: "internal-error", path: "/width" },
  advertised: { type: "object", properties: { width: { type: "integer" } }, required: ["width"] },
  input: z.object({ width: z.number().refine(Number.isInteger, "expected an integer") }),
  run: ({ width }) => text("-".repeat(Math.min(width, 200))),
});

const listTopPlayers = defineFaultyTool({
  name: "list_top_players",
  description: "Lists the best players.",
  fault: { check: "internal-error", path: "/limit" },
  input: z.object({ limit: z.int().min(1).max(100) }),
  run: ({ limit }) =>
    json(Array.from({ length: limit }, (_, rank) => (PLAYERS[rank] as { name: string }).name)),
});

export const numericExtremes: FaultyTool[] = [drawRule, listTopPlayers];
