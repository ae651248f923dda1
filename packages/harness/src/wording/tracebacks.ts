// How runtimes print an exception on stderr.

export const PYTHON_HEAD = /Traceback \(most recent call last\)/;
export const PYTHON_FRAME = /^\s+File "(.+)", line (\d+)/;
export const PYTHON_EXCEPTION = /^([A-Za-z_][\w.]*)(?:: ?(.*))?$/s;

/** The first line of a Go panic, or of a failure of Go's runtime. */
export const GO_HEAD = /^(panic|fatal error): (.*)/m;
export const GO_FRAME = /^\t(.+\.go):(\d+)/gm;

export const RUST_PANIC = /^thread .* panicked at (.+):(\d+:\d+):\n(.*)/m;

/** JavaScript, Java and C# give the class and the message, then a line for each frame, innermost first. */
export const EXCEPTION_WITH_FRAMES =
  /(?<![\w.$])([\w.$]{0,200}(?:Error|Exception))(?: \[\w+\])?(?:: (.{0,2000}))?\n((?:[ \t]+at .*\n?)+)/g;
export const FRAME_PLACE =
  /(?: in |\(|at (?:async )?)(?:file:\/\/)?([^\s()]+?):(?:line )?(\d+(?::\d+)?)\)?(?: \{)?$/;

/** The files of runtimes and of the frameworks that call a tool. */
export const FRAMEWORK_FILE =
  /^(?:node:|<)|[\\/]lib[\\/]python[\d.]+[\\/](?!(?:site|dist)-packages)|-packages[\\/](?:mcp|fastmcp|pydantic|anyio|starlette)[\\/]|(?:^|\/src\/)(?:runtime|strings|reflect)\/|modelcontextprotocol[\\/+](?:go-)?sdk|\/rustc\//;

/** Installed code. That may be the server itself. */
export const INSTALLED_FILE = /[\\/](?:(?:site|dist)-packages|node_modules|pkg[\\/]mod|\.cargo)[\\/]/;

/** What Python raises of itself for a slip in the code, as opposed to a ValueError or an OSError. */
export const PYTHON_SLIP =
  /^(?:Type|Key|Index|Attribute|Name|UnboundLocal|ZeroDivision|Overflow|Recursion|Memory)Error$|^StopIteration$/;
