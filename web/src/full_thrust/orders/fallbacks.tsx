// Fallback targets: what guns try in turn if their target is gone by the time that the ship fires.

const ELSE = ', else ';

export const fallbacksIn = (order: string) => order.split(ELSE).slice(1);
export const withoutFallbacks = (order: string) => order.split(ELSE)[0] ?? '';
export const withFallbacks = (order: string, chosen: string[]) => [order, ...chosen].join(ELSE);

interface Props {
  /** The first target, in words. */
  first: string;
  chosen: string[];
  targets: string[];
  allows: (chosen: string[]) => boolean;
  onChange: (chosen: string[]) => void;
}

/** A menu for each choice so far, and for one more while the rules allow it. */
export function Fallbacks({ first, chosen, targets, allows, onChange }: Props) {
  const hasRoom = !chosen.includes('nearest') && allows([...chosen, 'nearest']);
  const choose = (place: number, choice: string) =>
    onChange([...chosen.slice(0, place), choice].filter(Boolean));
  return (hasRoom ? [...chosen, ''] : chosen).map((choice, place) => (
    <label key={place} class="row faint">
      If {chosen[place - 1] ?? first} is gone
      <select value={choice} onChange={(event) => choose(place, event.currentTarget.value)}>
        <option value="nearest">nearest</option>
        {targets.filter((name) => !chosen.slice(0, place).includes(name))
          .map((name) => <option key={name}>{name}</option>)}
        <option value="">hold</option>
      </select>
    </label>
  ));
}
