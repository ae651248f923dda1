/** The one run loop: takes `items` in order, at most `capacity` at a time, until they end or `shouldStop`. */
export async function runLoop<T>(
  items: readonly T[],
  capacity: number,
  shouldStop: () => boolean,
  step: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const queue = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (shouldStop()) return;
      await step(item, index);
    }
  };
  await Promise.all(Array.from({ length: Math.min(capacity, items.length) }, lane));
}
