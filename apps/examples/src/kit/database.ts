import sqlite, { type Database } from "node-sqlite3-wasm";

/** Gives a function that opens, on first use, a read-only SQLite database in memory. */
export function lazyDatabase(setupSql: string): () => Database {
  let database: Database | undefined;
  return () => {
    if (!database) {
      database = new sqlite.Database(":memory:");
      database.exec(`${setupSql}; PRAGMA query_only = ON`);
    }
    return database;
  };
}
