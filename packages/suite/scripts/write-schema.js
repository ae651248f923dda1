import { writeFileSync } from "node:fs";
import { SUITE_SCHEMA } from "../dist/suite-schema.js";

writeFileSync(new URL("../suite.schema.json", import.meta.url), JSON.stringify(SUITE_SCHEMA));
