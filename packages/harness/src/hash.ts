/** 16 hex digits that are the same for the same text on every platform. Not for security. */
export function hashOf(text: string): string {
  // Two FNV-1a lanes: `node:crypto` would cost more at start-up than all the hashing of a run.
  return [0x811c9dc5, 0x050c5d1f]
    .map((seed) => {
      let hash = seed;
      for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
      return (hash >>> 0).toString(16).padStart(8, "0");
    })
    .join("");
}
