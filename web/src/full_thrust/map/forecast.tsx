// What has not happened yet: where the draft leads, and what the ship in hand could do or meet.
import { Pin, sideOf } from '../../map/pieces';
import { type Asker, type Course, type Order, type Unit, useAdvice } from '../advice';
import type { Desk } from '../orders/draft_editor';
import type { Ship, View } from '../view';
import { Counter, Sign } from './counter';
import { isCrowded, placeOf, type Scene } from './scene';
import { Dots, Line, Ring, ZoneShape } from './shapes';
import { onChart } from './coordinates';
import { Hull } from './table';

function Ghost({ view, name, course }: { view: View; name: string; course: Course }) {
  const ship = view.ships.find((each) => each.name === name);
  if (!ship) return null;
  const side = sideOf(view.seats, ship.seat);
  return (
    <g class={`ft-ghost ${side.className}`}>
      <Line class="ft-course" through={course.path} />
      <Pin at={onChart(course)}><Hull ship={ship} side={side} facing={course.facing} /></Pin>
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
          <Pin at={onChart(unit.flight)}><Sign load="fighters" /></Pin>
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
        <Pin at={onChart(at)}>{hidden ? <Counter load={load} /> : <Sign load={load} />}</Pin>
      )}
    </>
  );
}

export function Plan({ desk, scene, inHand }: { desk: Desk; scene: Scene; inHand?: string }) {
  const busy = new Set([inHand, ...desk.orders.map(({ unit }) => unit)]);
  const units = isCrowded(scene) ? desk.units.filter(({ name }) => busy.has(name)) : desk.units;
  return (
    <g class={`ft-forecast ${sideOf(scene.seats, scene.seat).className}`}>
      {units.map((unit) => <UnitPlan key={unit.name} scene={scene} unit={unit} />)}
      {desk.orders.map((order) => <OrderPlan key={order.line} scene={scene} order={order} />)}
    </g>
  );
}

interface AboutShip {
  asker: Asker;
  ship: Ship;
}

/** Everywhere that its enemies could end; or for another seat's ship, that it could. */
export function Prospects({ asker, ship }: AboutShip) {
  const { view } = asker;
  const { prospects } = useAdvice({ ...asker, text: '' }, 'prospects', ship.name);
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

/** The ground darkens where more guns bear. */
export function Arcs({ asker, ship }: AboutShip) {
  const { zones } = useAdvice(asker, 'arcs', ship.name);
  return (
    <g class={`ft-forecast ${sideOf(asker.view.seats, ship.seat).className}`}>
      {zones.map((zone, index) => <ZoneShape key={index} class="ft-arc" zone={zone} />)}
    </g>
  );
}
