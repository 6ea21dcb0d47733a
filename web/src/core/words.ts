// What the engine leaves to its platform: folding typed text, and telling the time.

/** As server/platform/unicode.c does it: one letter case, and ASCII in place of its look-alikes. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('≤', '<=')
    .replaceAll('≥', '>=')
    .replaceAll('\u0338', '!')
    .replace(/[\u0300-\u036f]|[\ufe00-\ufe0f]|\p{Cf}/gu, '')
    .replace(/[\u2212\p{Pd}]/gu, '-')
    .replace(/[\p{Z}\p{Cc}]/gu, ' ')
    .replace(/(?![ -~])[\u02bc\p{P}\p{Sc}\p{Sk}\p{Sm}]/gu, "'");
}

/** In the reader's own zone. */
export function timeText(instant: string): string {
  return new Date(instant).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
}

export function listText(names: string[], joiner: 'and' | 'or' = 'and'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat('en-GB', { type }).format(names);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
