import { ToolshapeError } from "@toolshape/core";

export function refuseUsage(message: string, hint: string): never {
  throw new ToolshapeError("usage", message, hint);
}
