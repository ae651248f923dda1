// The parts of a command line and an environment that say how a server is run, and not what it works on.

export const LAUNCHER =
  /^(?:node|tsx|npx|npm|pnpm|yarn|bunx?|deno|uvx?|pipx|poetry|python[\d.]*|go|cargo|dotnet|java)(?:\.exe|\.cmd)?$/;

export const LAUNCHER_SUBCOMMAND = /^(?:run|exec|dlx|tool|x)$/;

export const LAUNCHER_OPTION_WITH_VALUE =
  /^(?:--(?:directory|dir|cwd|project|prefix|with|with-editable|from|python|package|import|require)|-C|-cp|-p|-r)$/;

export const RUNTIME_VARIABLE =
  /^(?:PATH|PWD|HOME|USERPROFILE|(?:LOCAL)?APPDATA|TMPDIR|TE?MP|VIRTUAL_ENV|GOPATH|GOROOT|CLASSPATH|(?:XDG|NODE|NPM|UV|LD|SSL|CONDA|DOTNET)_\w+|PYTHON\w+|(?:JAVA|CARGO)_HOME)$|(?:^|_)(?:CACHE|LOGS?)(?:_|$)/i;
