import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const ajv = addFormats(
  new Ajv2020({ strict: false, logger: false, ownProperties: true, validateSchema: false }),
);

/** A second opinion: Ajv as it comes, on the schema as it was written. */
export const stockValidator = (schema) => ajv.compile(schema);
