// Accepts some inputs and refuses the others, so that the build's sample run goes through judging and reporting.
/** @type {(input?: { query?: unknown }) => string} */
module.exports = (input) => {
  if (typeof input?.query !== "string") throw new Error("query must be a string");
  return "ok";
};
