// Writes config.schema.json from the table of flags.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti";

const source = fileURLToPath(new URL("../src/files/config-schema.ts", import.meta.url));
/** @type {{ CONFIG_SCHEMA: object }} */
const { CONFIG_SCHEMA } = await createJiti(import.meta.url, { fsCache: false }).import(source);
writeFileSync(new URL("../config.schema.json", import.meta.url), JSON.stringify(CONFIG_SCHEMA, null, 2));
