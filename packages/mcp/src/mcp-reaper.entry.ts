// Kills a server's processes when stdin ends, which means that toolshape died before it could.
import { killTree } from "./process-tree.js";

const [root, since, mark = ""] = process.argv.slice(2);
process.stdin.on("close", () => killTree({ root: Number(root), since: Number(since), mark }));
process.stdin.on("error", () => {}).resume();
