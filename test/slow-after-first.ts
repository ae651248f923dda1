/**
 * Splits a table between the tiers: its first row runs in `npm test`, and the others are tagged `slow`.
 * Write `slowAfterFirst(test).each(rows)` for `test.each(rows)`. It also takes `describe`, and has `for`.
 */
export function slowAfterFirst(declare) {
  const split = (method: "each" | "for") => (rows) => (name, body) => {
    declare[method](rows.slice(0, 1))(name, body);
    declare[method](rows.slice(1))(name, { tags: "slow" }, body);
  };
  return { each: split("each"), for: split("for") };
}
