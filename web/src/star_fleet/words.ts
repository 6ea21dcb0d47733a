// Formatting figures and phrases for the Star Fleet board.

/** A number to two decimal places at most, since power comes in thirds. */
export const figure = (number: number) => String(Math.round(100 * number) / 100);

/** Joins the parts of a phrase, leaving out those that are empty. */
export const phrase = (parts: (string | false | undefined)[], gap = ' ') =>
  parts.filter(Boolean).join(gap);
