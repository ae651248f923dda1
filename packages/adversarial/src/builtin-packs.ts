import type { Pack } from "@toolshape/core";
import { miscInjection } from "./misc-injection.js";
import { pathTraversal } from "./path-traversal.js";
import { promptInjection } from "./prompt-injection.js";

/** One pack for each class of payload. None destroys or alters anything, even if it takes effect. */
export const builtinPacks: readonly Pack[] = [promptInjection, pathTraversal, miscInjection];
