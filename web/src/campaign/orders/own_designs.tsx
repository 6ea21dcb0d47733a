// Bringing a design from the shipyard into the war.
import { checkDesign, whyUnusable } from '../../shipyard/design';
import { useLibrary } from '../../shipyard/library';
import { SHIPYARD_ROUTE } from '../../shipyard/library_list';
import type { DraftEditor } from './draft_editor';

export function OwnDesigns({ editor }: { editor: DraftEditor }) {
  const { library } = useLibrary();
  const known = editor.plan.designs.map(({ name }) => name);
  const designs = Object.entries(library?.designs ?? {})
    .filter(([, { name }]) => !known.includes(name));
  return (
    <>
      <p class="faint">
        It costs nothing, and stays secret until an enemy meets it. Draw more in
        the <a href={SHIPYARD_ROUTE}>shipyard</a>.
      </p>
      <ul class="wares">
        {designs.map(([id, design]) => {
          const { cost, order } = checkDesign(design);
          const whyNot = whyUnusable(design);
          return (
            <li key={id} class="war-own">
              <span><b>{design.name}</b> <span class="faint">{cost} points</span></span>
              <button
                type="button"
                aria-label={`Add ${design.name}`}
                disabled={!!whyNot}
                onClick={() => order && editor.add(order)}
              >
                Add
              </button>
              {whyNot && <p class="warning">{whyNot}</p>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
