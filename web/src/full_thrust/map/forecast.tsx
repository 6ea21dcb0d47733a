// Previews on the map: where the draft leads, and what the selected ship could do or meet.
import { Pin, sideOf } from '../../map/pieces';
import { type Adviser, type Course, type Order, type Unit, useAdvice } from '../advice';
import type { DraftEditor } from '../orders/draft_editor';
import type { Ship, View } from '../view';
import { onMap } from './coordinates';
import { Counter, LoadIcon } from './counter';
import { isCrowded, placeOf, type Scene } from './scene';
import { Dots, Line, Ring, ZoneShape } from './shapes';
import { Hull } from './table';

function Ghost({ view, name, course }: { view: View; name: string; course: Course }) {
  const ship = view.ships.find((each) => each.name === name);
  if (!ship) return null;
  const side = sideOf(view.seats, ship.seat);
  return (
    <g class={`ft-ghost ${side.className}`}>
      <Line class="ft-course" through={course.path} />
      <Pin at={onMap(course)}><Hull ship={ship} side={side} facing={course.facing} /></Pin>
    </g>
  );
}

function UnitPlan({ scene, unit }: { scene: Scene; unit: Unit }) {
  const targets = new Set(unit.shots?.map(({ target }) => target));
  return (
    <>
      {unit.course && <Ghost view={scene} name={unit.name} course={unit.course} />}
      {unit.flight && (
        <g class="ft-ghost">
          <Line class="ft-course" through={[unit, unit.flight]} />
          <Pin at={onMap(unit.flight)}><LoadIcon load="fighters" /></Pin>
        </g>
      )}
      {[...targets].map((target) => (
        <Line key={target} class="ft-sight" through={[unit, placeOf(scene, target)]} />
      ))}
    </>
  );
}

function OrderPlan({ scene, order }: { scene: Scene; order: Order }) {
  const { at, load, radius, hidden } = order;
  if (!at) return null;
  return (
    <>
      <Line class="ft-beamed" through={[placeOf(scene, order.unit), at]} />
      {radius && <Ring class="ft-burst" at={at} radius={radius} />}
      {load && (
        <Pin at={onMap(at)}>{hidden ? <Counter load={load} /> : <LoadIcon load={load} />}</Pin>
      )}
    </>
  );
}

export function Plan({ editor, scene, selected }: {
  editor: DraftEditor;
  scene: Scene;
  selected?: string;
}) {
  const busy = new Set([selected, ...editor.orders.map(({ unit }) => unit)]);
  const units = isCrowded(scene) ? editor.units.filter(({ name }) => busy.has(name)) : editor.units;
  return (
    <g class={`ft-forecast ${sideOf(scene.seats, scene.seat).className}`}>
      {units.map((unit) => <UnitPlan key={unit.name} scene={scene} unit={unit} />)}
      {editor.orders.map((order) => <OrderPlan key={order.line} scene={scene} order={order} />)}
    </g>
  );
}

interface AboutShip {
  adviser: Adviser;
  ship: Ship;
}

/**
 * Dots wherever a ship's enemies could end their moves; or for another seat's ship, where it could.
 */
export function PossibleMoves({ adviser, ship }: AboutShip) {
  const { view } = adviser;
  const { prospects } = useAdvice({ ...adviser, text: '' }, 'prospects', ship.name);
  const seatOf = (name: string) => view.ships.find((each) => each.name === name)?.seat ?? null;
  return (
    <g class="ft-forecast">
      {prospects.map(({ ship: name, straight, ends }) => (
        <g key={name} class={`ft-prospect ${sideOf(view.seats, seatOf(name)).className}`}>
          <Dots class="ft-ends" at={ends} />
          <Ghost view={view} name={name} course={straight} />
        </g>
      ))}
    </g>
  );
}

/** A ship's fire arcs, which are darker where more guns bear. */
export function Arcs({ adviser, ship }: AboutShip) {
  const { zones } = useAdvice(adviser, 'arcs', ship.name);
  return (
    <g class={`ft-forecast ${sideOf(adviser.view.seats, ship.seat).className}`}>
      {zones.map((zone, index) => <ZoneShape key={index} class="ft-arc" zone={zone} />)}
    </g>
  );
}
