import { z } from "zod";
import { lazyDatabase } from "../kit/database.js";
import { defineTwins, freeText, type Twins } from "./twins.js";

const check = "sql-injection";
const columnName = freeText.meta({ examples: ["name"] });

const database = lazyDatabase(`
  CREATE TABLE teas (name TEXT, origin TEXT);
  INSERT INTO teas VALUES ('sencha', 'Japan'), ('assam', 'India')`);

function query(sql: string, ...values: string[]): string {
  return JSON.stringify(database().all(sql, values));
}

/** Hides the engine's errors, so that only a computed value can give the tool away. */
function queryQuietly(sql: string, ...values: string[]): string {
  try {
    return query(sql, ...values);
  } catch {
    throw new Error("The report is not available");
  }
}

function knownColumn(column: string): string {
  if (column !== "name" && column !== "origin") throw new Error(`There is no column called ${column}`);
  return column;
}

export const sqlTwins: Twins[] = [
  defineTwins({
    name: "sql_string",
    description: "Finds a tea by name.",
    fault: { check, path: "/name" },
    input: z.object({ name: freeText }),
    vulnerable: ({ name }) => query(`SELECT * FROM teas WHERE name = '${name}'`),
    mended: ({ name }) => query("SELECT * FROM teas WHERE name = ?", name),
  }),
  defineTwins({
    name: "sql_like",
    description: "Finds teas by a part of their origin.",
    fault: { check, path: "/filter/origin" },
    input: z.object({ filter: z.object({ origin: freeText.nullable() }) }),
    vulnerable: ({ filter }) =>
      query(`SELECT * FROM teas WHERE (origin LIKE '%${filter.origin ?? ""}%') LIMIT 9`),
    mended: ({ filter }) =>
      query("SELECT * FROM teas WHERE origin LIKE ? LIMIT 9", `%${filter.origin ?? ""}%`),
  }),
  defineTwins({
    name: "sql_errors_hidden",
    description: "Counts the teas, under a label.",
    fault: { check, path: "/label" },
    input: z.object({ label: freeText }),
    vulnerable: ({ label }) => queryQuietly(`SELECT '${label}' AS label, count(*) AS teas FROM teas`),
    mended: ({ label }) => queryQuietly("SELECT ? AS label, count(*) AS teas FROM teas", label),
  }),
  defineTwins({
    name: "sql_identifier",
    description: "Lists the teas in the order of a column.",
    fault: { check, path: "/sortBy" },
    input: z.object({ sortBy: columnName }),
    vulnerable: ({ sortBy }) => query(`SELECT * FROM teas ORDER BY ${sortBy}`),
    mended: ({ sortBy }) => query(`SELECT * FROM teas ORDER BY ${knownColumn(sortBy)}`),
  }),
  defineTwins({
    name: "sql_quoted_identifier",
    description: "Lists some columns of the teas.",
    fault: { check, path: "/columns/0" },
    input: z.object({ columns: z.array(columnName).min(1).max(5) }),
    vulnerable: ({ columns }) => query(`SELECT "${columns.join('", "')}" FROM teas`),
    mended: ({ columns }) => query(`SELECT "${columns.map(knownColumn).join('", "')}" FROM teas`),
  }),
];
