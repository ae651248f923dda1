import { serve } from "../kit/serve.js";
import { slowTool } from "./lively.js";
import { offLimits } from "./off-limits.js";
import { soundTools } from "./tools.js";

console.error("Error reporting is off. Listening on stdio.");
await serve("sound", [...soundTools, slowTool, ...offLimits]);
