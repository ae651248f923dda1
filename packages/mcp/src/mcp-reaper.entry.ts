// Kills a server's processes when stdin ends, which means that toolshape died before it could.
import { killTree } from "./process-tree.js";

process.stdin.on("close", () => killTree(Number(process.argv[2]), Number(process.argv[3])));
process.stdin.on("error", () => {}).resume();
