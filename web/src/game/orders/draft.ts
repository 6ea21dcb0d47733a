// Order text that both pointing and typing can change.
import type { CommonView, Draft, Position } from '../../board';

/** Splits order text into lines without comments. `#` starts a comment, unless a digit follows. */
export function orderLines(restated: string): string[] {
  return restated
    .split('\n')
    .map((line) => line.replace(/#(?!\d).*/, '').trim())
    .filter(Boolean);
}

export function joinOrders(lines: string[], notes = ''): string {
  return lines.map((line) => `${line}\n`).join('') + notes;
}

export function draftOf(
  position: Position<CommonView>,
  text: string,
  setText: (text: string) => void,
): Draft {
  const checked = position.check(text);
  const draft: Draft = {
    text,
    checked,
    lines: orderLines(checked.orders),
    write(orders, isDropped = () => false) {
      const amended = position.check(
        orders,
        joinOrders(draft.lines.filter((line) => !isDropped(line))),
      );
      // Update the draft in place, since one tap may write twice before the next render.
      draft.lines = orderLines(amended.orders);
      draft.text = joinOrders(draft.lines, checked.notes + amended.notes);
      setText(draft.text);
    },
  };
  return draft;
}
