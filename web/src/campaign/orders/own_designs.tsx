// Bringing a design from the shipyard into the war.
import { barOn, surveyOf } from '../../shipyard/design';
import { HOME } from '../../shipyard/library_list';
import { useYard } from '../../shipyard/library';
import type { Desk } from './draft_editor';

export function OwnDesigns({ desk }: { desk: Desk }) {
  const { yard } = useYard();
  const known = desk.plan.designs.map(({ name }) => name);
  const designs = Object.entries(yard?.designs ?? {})
    .filter(([, { name }]) => !known.includes(name));
  return (
    <>
      <p class="faint">
        It costs nothing, and stays secret until an enemy meets it. Draw more in
        the <a href={HOME}>shipyard</a>.
      </p>
      <ul class="wares">
        {designs.map(([id, design]) => {
          const { cost, order } = surveyOf(design);
          const bar = barOn(design);
          return (
            <li key={id} class="war-own">
              <span><b>{design.name}</b> <span class="faint">{cost} points</span></span>
              <button
                type="button"
                aria-label={`Add ${design.name}`}
                disabled={!!bar}
                onClick={() => order && desk.add(order)}
              >
                Add
              </button>
              {bar && <p class="warning">{bar}</p>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
