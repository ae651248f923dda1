"""Tools that fail inside, and one that refuses on purpose, on whichever framework is installed.

With `--masked`, the `fastmcp` package serves them and hides each exception's message.
"""

import json
import math
import sys

from mcp.types import ToolAnnotations
from pydantic import BaseModel

if "--masked" in sys.argv:
    from fastmcp import FastMCP
    from fastmcp.exceptions import ToolError

    server = FastMCP("python-faulty", mask_error_details=True)
else:
    try:
        from mcp.server.mcpserver import MCPServer as Server
        from mcp.server.mcpserver.exceptions import ToolError
    except ImportError:
        from mcp.server.fastmcp import FastMCP as Server
        from mcp.server.fastmcp.exceptions import ToolError

    server = Server("python-faulty", log_level="WARNING")

reads = server.tool(annotations=ToolAnnotations(readOnlyHint=True, openWorldHint=False))


class Profile(BaseModel):
    name: str


@reads
def initial(text: str) -> str:
    """Gives the first letter. Faulty: the text may be empty."""
    return text[0]


@reads
def price(text: str) -> int:
    """Gives a price by the length of a name. Faulty: only names that are not empty have one."""
    return {"word": 3}["word" if text else "nothing"]


@reads
def magnitude(text: str) -> float:
    """Gives the logarithm of the length. Faulty: 0 has none."""
    return math.log(len(text))


@reads
def forecast(text: str) -> str:
    """Reads an upstream's answer. Faulty: for empty text that is a page of HTML."""
    return json.loads('"sunny"' if text else "<html>")


@reads
def profile(text: str) -> str:
    """Gives a name. Faulty: its own model refuses the None that stands for empty text."""
    return Profile(name=text or None).name


@reads
def share(text: str) -> float:
    """Gives each letter's share of the text. Sound: it refuses empty text on purpose."""
    try:
        return 1 / len(text)
    except ZeroDivisionError as error:
        raise ToolError("division by zero") from error


@reads
def shout(text: str) -> str:
    """Gives the text in capitals. Sound: it refuses empty text on purpose."""
    if not text:
        raise ValueError("text must not be empty")
    return text.upper()


if __name__ == "__main__":
    server.run()
