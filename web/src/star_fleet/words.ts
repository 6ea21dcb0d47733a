export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** To two places at most, since power comes in thirds. */
export const figure = (number: number) => String(Math.round(100 * number) / 100);

/** Leaves out the parts that are empty. */
export const phrase = (parts: (string | false | undefined)[], gap = ' ') =>
  parts.filter(Boolean).join(gap);

export const numbersTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
