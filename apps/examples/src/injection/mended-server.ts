import { serve } from "../kit/serve.js";
import { servedTwins } from "./tools.js";

await serve(
  "mended",
  servedTwins.map((twins) => twins.mended),
);
