// Full-text queries have a syntax of their own, whose errors also come through a bound parameter. Those are not here.
export const SQL_SYNTAX_ERROR = new RegExp(
  [
    /unrecognized token:|(?<!fts5: syntax error )\bnear \\?"[^\n]{0,200}": syntax error/, // SQLite
    /unterminated quoted (?:string|identifier)|syntax error at (?:or near|end of input)/, // PostgreSQL, DuckDB
    /You have an error in your SQL syntax/,
    /Unclosed quotation mark|Incorrect syntax near/, // SQL Server
    /ORA-0(?:1756|1740|0933|0911)/,
    /Syntax error in SQL statement|(?:Single|Double|Back) quoted string is not closed/, // H2, ClickHouse
  ]
    .map((wording) => wording.source)
    .join("|"),
);
