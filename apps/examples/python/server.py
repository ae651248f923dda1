"""Sound tools on FastMCP, over stdio. Needs the `mcp` package."""

from typing import Annotated

from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

READ_ONLY = ToolAnnotations(readOnlyHint=True, openWorldHint=False)
Addend = Annotated[float, Field(ge=-1e9, le=1e9)]

server = FastMCP("python-fastmcp", log_level="WARNING")


class Total(BaseModel):
    sum: float


@server.tool(annotations=READ_ONLY)
def add(a: Addend, b: Addend) -> Total:
    """Adds two numbers."""
    return Total(sum=a + b)


@server.tool(annotations=READ_ONLY)
def reverse(phrase: Annotated[str, Field(max_length=1000)], upper_case: bool = False) -> str:
    """Reverses the order of the words in a phrase."""
    backwards = " ".join(reversed(phrase.split(" ")))
    return backwards.upper() if upper_case else backwards


if __name__ == "__main__":
    server.run()
