/** The item at an index that the engine gave, which must therefore exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`The view has nothing at ${index}.`);
  return item;
}
