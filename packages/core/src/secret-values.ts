import type { Json } from "./json.js";
import { isSecretKey } from "./secret-key.js";

/** The values under secret-looking keys of inputs that a user wrote, so that their echoes can be masked too. */
export function secretValuesIn(inputs: readonly Json[]): string[] {
  const collect = (value: Json, isSecret: boolean): string[] => {
    if (typeof value === "string" || typeof value === "number") return isSecret ? [`${value}`] : [];
    return Object.entries(value ?? {}).flatMap(([key, child]) =>
      collect(child, isSecret || isSecretKey(key)),
    );
  };
  return collect([...inputs], false);
}
