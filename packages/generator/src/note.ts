/** A part of a schema that is broken or could not be tested, and why. */
export interface SchemaNote {
  /** JSON pointer to the part of the input that it concerns. */
  path: string;
  /** JSON pointer to the subschema. */
  schemaPath: string;
  /** The keyword of that subschema, where one is at fault. */
  keyword?: string;
  message: string;
}

export function noteOn(
  { path = "", schemaPath = "" }: { path?: string; schemaPath?: string },
  keyword: string | undefined,
  message: string,
): SchemaNote {
  return { path, schemaPath, ...(keyword === undefined ? {} : { keyword }), message };
}
