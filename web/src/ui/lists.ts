// Small operations on arrays that several screens need.

/** The whole numbers from `first` to `last`, with both included. */
export const numbersTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A copy of the list with `item` removed if it was there, or else added at the end. */
export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
