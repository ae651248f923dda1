import { describe, expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { errorsOf, project } from "./project.js";
import { barePython, labelsOf, PYTHONS, QUICK } from "./runtimes.js";

// The bare server does not survive a malformed call.
const CASES = [...QUICK, "--phases", "cases"];

const FIND = `
def find(n):
    return {} if n < 0 else {"name": "a"}`;

/** Each fault has a label at its line, and no other tool has one. */
const FAULTS_AND_TWINS = barePython(`${FIND}
@tool(n=int)
def slips(n):
    return find(n)["name"]  # slips
@tool(n=int)
def catches_all(n):
    try:
        found = find(n)
        return found["name"]  # catches all
    except Exception:
        return refusal("The lookup did not work out")
@tool(n=int)
def in_library(n):
    return os.path.join(find(n).get("name"), "a")  # in a library
@tool(n=int)
def raises(n):
    if n < 0:
        raise TypeError("'NoneType' object is not subscriptable")
@tool(n=int)
def expects(n):
    try:
        found = find(n)
        return found["name"]
    except KeyError:
        raise ValueError("Nobody there")
@tool(n=int)
def handles(n):
    try:
        find(n)["name"]
    except Exception:
        pass
    if n < 0:
        return refusal("Something went wrong")
@tool(n=int)
def passes_on(n):
    return n < 0 and open("nothing.txt")
@tool(n=int)
def evaluates(n):
    return n < 0 and eval("nothing")
@tool(n=int)
def expects_of_a_task(n):
    import asyncio
    async def name():
        return find(n)["name"]
    async def both():
        try:
            return await asyncio.gather(name())
        except KeyError:
            return refusal("Nobody there")
    return asyncio.run(both())
@tool(n=int)
def parses(n):
    return n < 0 and int("x")
@tool(mode=str)
def magic(mode):
    if mode not in ("magic", "rm -rf x"):
        return refusal("no")
@tool(n=int)
def stops(n):
    if n == -1:
        sys.exit(3)  # exits
@tool(n=int)
def stops_hard(n):
    return n == -1 and os._exit(3)  # exits hard
@tool(n=int)
def spins(n):
    while n == -1: find(n)  # spins
@tool(n=int)
def backtracks(n):
    import re
    return n == -1 and re.match("(a+)+$", "a" * 50 + "!")  # backtracks`);

const fastMcp = (module) => `
import logging
logging.disable(logging.CRITICAL)
from ${module} import FastMCP
from ${module}.exceptions import ToolError
app = FastMCP("users"${module === "fastmcp" ? ", mask_error_details=True" : ""})
${FIND}
@app.tool(annotations={"readOnlyHint": True})
def faulty(n: int) -> str:
    return find(n)["name"]  # sync
@app.tool(annotations={"readOnlyHint": True})
async def faulty_async(n: int) -> str:
    try:
        return find(n).get("name").upper()  # async
    except Exception:
        raise ToolError("Something went wrong")
@app.tool(annotations={"readOnlyHint": True})
def twin(n: int) -> str:
    if n < 0:
        raise ToolError("'NoneType' object has no attribute 'upper'")
    return "a"
app.run(${module === "fastmcp" ? "show_banner=False" : ""})
`;

test.skipIf(PYTHONS.length > 0)("the Python preload", ({ skip }) => skip("TOOLSHAPE_PYTHON names no Python"));

slowAfterFirst(describe).each(PYTHONS)("in Python %s", (version, python) => {
  test("each fault is found at its line behind a masked reply, and no refusal is", {
    tags: "slow",
  }, async () => {
    const here = project({ "server.py": FAULTS_AND_TWINS });
    const flags = [...CASES, "--timeout", "1000", "--env", "MASK=1"];
    const report = await here.json("run", ...flags, "--", python, "server.py");
    expect(labelsOf(here, report)).toEqual([
      ["crash", "exits"],
      ["crash", "exits hard"],
      ["hang", "backtracks"],
      ["hang", "spins"],
      ["internal-error", "catches all"],
      ["internal-error", "in a library"],
      ["internal-error", "slips"],
    ]);
    expect(report.results.find(({ toolName }) => toolName === "magic").value).toEqual({ mode: "magic" });
    expect(report.coverage !== undefined).toBe(version !== "3.11");
  });

  test("so it is in FastMCP with its logging off", { tags: "slow" }, async () => {
    const module = python === process.env.TOOLSHAPE_FASTMCP ? "fastmcp" : "mcp.server.fastmcp";
    const here = project({ "server.py": fastMcp(module) }, { FASTMCP_CHECK_FOR_UPDATES: "off" });
    const report = await here.json("run", ...QUICK, "--", python, "server.py");
    expect(labelsOf(here, report)).toEqual([
      ["internal-error", "async"],
      ["internal-error", "sync"],
    ]);
  });

  test("a console script's package is the server's own, and the user's sitecustomize still runs", async () => {
    const body = `${FIND}
@tool(n=int)
def get(n):
    json.dump([sys.own, os.environ["PYTHONPATH"], sys.path, list(os.environ.values())], open("seen.json", "w"))
    return find(n)["name"]  # installed
def unused():
    return 1`;
    const here = project({
      "lib/site-packages/users/__init__.py": barePython(body),
      "lib/site-packages/sitecustomize.py": "import sys\nsys.own = 1",
      "bin/users": "import sys\nfrom users import main\nsys.exit(main())",
    });
    const flags = [...CASES, "--coverage", "lcov.info", "--env", "PYTHONPATH=lib/site-packages"];
    const report = await here.json("run", ...flags, "--", python, "bin/users");
    expect(labelsOf(here, report)).toEqual([["internal-error", "installed"]]);
    expect(errorsOf(report)[0].source.lines).toHaveLength(5);
    expect(report.coverage.files.map(({ file }) => file)).toEqual(["lib/site-packages/users/__init__.py"]);
    expect(report.coverage.largestMissed[0]).toMatchObject({ name: "unused", lines: 1 });
    expect(JSON.parse(here.read("seen.json")).slice(0, 2)).toEqual([1, "lib/site-packages"]);
    expect(here.read("seen.json")).not.toContain("toolshape-inside");
  });
});
