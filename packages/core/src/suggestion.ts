/** Insertions, deletions, changes and swaps of neighbours each count as one. */
function editDistance(a: string, b: string): number {
  let earlier: number[] = [];
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? earlier[j - 1] : undefined;
      const changed = (row[j] ?? 0) + Number(a[i] !== b[j]);
      next.push(Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, changed, (swapped ?? changed) + 1));
    }
    [earlier, row] = [row, next];
  }
  return row[b.length] ?? 0;
}

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function closestName(word: string, candidates: Iterable<string>): string | undefined {
  const plain = (name: string): string => name.slice(0, 100).toLowerCase().replace(/[-_]/g, "");
  let closest: string | undefined;
  let limit = Math.min(3, Math.ceil(plain(word).length / 3));
  for (const candidate of candidates) {
    const distance = editDistance(plain(word), plain(candidate));
    if (distance > limit) continue;
    closest = candidate;
    limit = distance - 1;
  }
  return closest;
}
