// The controls for a task force's route.
import { Chip } from '../../ui/controls';
import type { Force } from '../view';
import { routeText } from '../words';
import type { DraftEditor } from './draft_editor';

const stopsOf = ({ route }: Force) => route.map(({ system }) => system);

/** How many stops cannot be changed. A force cannot be recalled from a leg that it has begun. */
const fixedStops = ({ at }: Force) => (at ? 0 : 1);

function setRoute(editor: DraftEditor, { name }: Force, stops: string[]): void {
  const order = stops.length > 0 ? `move to ${stops.join(', then ')}` : 'hold';
  editor.set('route', name, `${name}: ${order}`);
}

/** Handles a tap on a system: adds it as a stop, or removes it if it is the last one. */
export function pointRoute(editor: DraftEditor, force: Force, system: string): void {
  const stops = stopsOf(force);
  if (system !== (stops.at(-1) ?? force.at)) setRoute(editor, force, [...stops, system]);
  else if (stops.length > fixedStops(force)) setRoute(editor, force, stops.slice(0, -1));
}

export function Route({ editor, force }: { editor: DraftEditor; force: Force }) {
  const stops = stopsOf(force);
  const names = editor.view.systems.map(({ name }) => name)
    .filter((name) => name !== (stops.at(-1) ?? force.at))
    .sort((a, b) => a.localeCompare(b));
  const choose = (menu: HTMLSelectElement) => {
    pointRoute(editor, force, menu.value);
    menu.value = '';
  };
  const straggler = force.ships.find((ship) => !ship.can_jump);
  if (straggler && stops.length === 0) {
    return <p class="warning">It cannot leave while {straggler.name} has no working FTL drive.</p>;
  }
  return (
    <>
      <p role="status">
        {stops.length > 0 ? `To ${routeText(force)}.` : 'Holding. Tap a system to send it there.'}
      </p>
      <div class="chips">
        <select aria-label="Add a stop" onChange={({ currentTarget }) => choose(currentTarget)}>
          <option value="">{stops.length > 0 ? 'Then to…' : 'Move to…'}</option>
          {names.map((name) => <option key={name} value={name}>{name}</option>)}
        </select>
        {stops.length > fixedStops(force) && (
          <Chip onClick={() => setRoute(editor, force, stops.slice(0, fixedStops(force)))}>
            {force.at ? 'Hold' : `Stop at ${force.to}`}
          </Chip>
        )}
      </div>
    </>
  );
}
