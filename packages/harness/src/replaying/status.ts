import type { ReplayStatus } from "@toolshape/core";

export const unchecked = (reason: string): ReplayStatus => ({ status: "unchecked", reason });
export const remainsIf = (remains: boolean): ReplayStatus => ({ status: remains ? "remains" : "mended" });
