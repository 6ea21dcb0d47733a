// Formatting figures and phrases for the Star Fleet board.

/** To two places at most, since power comes in thirds. */
export const figure = (number: number) => String(Math.round(100 * number) / 100);

/** Leaves out the parts that are empty. */
export const phrase = (parts: (string | false | undefined)[], gap = ' ') =>
  parts.filter(Boolean).join(gap);
