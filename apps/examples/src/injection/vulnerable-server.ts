import { serve } from "../kit/serve.js";
import { servedTwins } from "./tools.js";

await serve(
  "vulnerable",
  servedTwins.map((twins) => twins.vulnerable),
);
