import { serve } from "../kit/serve.js";
import { plantedTools } from "./tools.js";

// The server's own fault: the order of its tools differs at each start.
const shuffled = plantedTools
  .map((tool) => ({ tool, rank: Math.random() }))
  .sort((a, b) => a.rank - b.rank)
  .map(({ tool }) => tool);

await serve("planted", shuffled);
