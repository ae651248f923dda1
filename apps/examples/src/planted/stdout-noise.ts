import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { text } from "../kit/reply.js";

const getUptime = defineFaultyTool({
  name: "get_uptime",
  description: "Tells how long the service has been up.",
  fault: { check: "stdout-noise" },
  input: z.object({}),
  run() {
    console.log("reading the uptime");
    return text("3 days");
  },
});

const getQueueLength = defineFaultyTool({
  name: "get_queue_length",
  description: "Tells how many jobs are waiting.",
  fault: { check: "stdout-noise" },
  input: z.object({}),
  run() {
    // With no newline, this is glued to the front of the reply.
    process.stdout.write("counting... ");
    return text("7 jobs");
  },
});

export const stdoutNoise: FaultyTool[] = [getUptime, getQueueLength];
