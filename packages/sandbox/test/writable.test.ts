import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, launchIn, sandboxIn, test } from "./sandboxes.js";

const FILES = {
  "data/file.json": "",
  "more/": "",
  "home/notes/": "",
  "node_modules/server/package.json": '{ "name": "server" }',
  "node_modules/server/dist/package.json": '{ "type": "module" }',
  "node_modules/server/dist/main.js": "",
  "node_modules/.bin/by-pnpm": '#!/bin/sh\nexec node  "$basedir/../server/dist/main.js" "$@"\n',
  "venv/bin/python": "",
  "venv/bin/serve": "#!/usr/bin/env python\nimport sys\nfrom my_server.cli import main\n",
  "venv/lib/python3.12/site-packages/my_server/cli.py": "",
};
const PYTHON_PACKAGE = "venv/lib/python3.12/site-packages/my_server";

test.each([
  ["nothing", ["sh", "--verbose", "/no-such-folder/v1", "/dev/null"], {}, []],
  ["a folder", ["sh", "$TOP/data"], {}, ["data"]],
  ["a relative folder in an option", ["sh", "--root=../data"], {}, ["data"]],
  ["a link to a folder", ["sh", "../link"], {}, ["data"]],
  ["a file", ["sh", "../data/file.json"], {}, ["data"]],
  ["a file that does not exist yet", ["sh"], { STORE: "$TOP/data/new/store.db" }, ["data"]],
  ["a list", ["sh"], { ROOTS: "$TOP/data:$TOP/more,~/notes" }, ["data", "home/notes", "more"]],
  ["URLs of files", ["sh", "file://$TOP/data", "sqlite:///$TOP/more/a.db"], {}, ["data", "more"]],
  [
    "a script",
    ["sh", "../node_modules/server/dist/main.js"],
    {},
    ["node_modules/server", "node_modules/server/dist"],
  ],
  ["npm's link", ["../node_modules/.bin/by-npm"], {}, ["node_modules/server"]],
  ["pnpm's shim", ["../node_modules/.bin/by-pnpm"], {}, ["node_modules/server"]],
  ["a runner's command", ["env", "by-npm"], {}, ["node_modules/server"]],
  ["a console script", ["../venv/bin/serve"], {}, [PYTHON_PACKAGE]],
  ["a Python module", ["../venv/bin/python", "-m", "my_server.cli"], {}, [PYTHON_PACKAGE]],
])("the writable folders of a command that names %s", async (_, words, variables, expected) => {
  const top = folderWith(FILES);
  symlinkSync("data", join(top, "link"));
  symlinkSync("../server/dist/main.js", join(top, "node_modules/.bin/by-npm"));
  const fill = (word) => word.replaceAll("$TOP", top);
  const passedEnv = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, fill(value)]));
  const { sandbox } = await sandboxIn(top, { launch: launchIn(top, ...words.map(fill)), passedEnv });
  expect(sandbox.writable.filter((folder) => folder !== "/tmp" && folder !== "/var/tmp")).toEqual(
    ["home", "temp", "work", ...expected].sort().map((name) => join(top, name)),
  );
});
