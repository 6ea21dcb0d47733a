// Record sheets: weapons at the top, then armour and hull, and the drives at the foot.
import type { Position } from '../../board';
import { Emblem, sideOf } from '../../map/pieces';
import { type Sheet, useAdvice } from '../advice';
import { SYSTEMS, type SystemStyle } from '../systems';
import type { Ship, System, View } from '../view';
import { SystemSymbol } from './symbols';

interface SheetProps {
  ship: Ship;
  sheet: Sheet;
}

/** What a diagram needs. A design in the shipyard has this much too. */
interface DiagramProps {
  ship: Pick<Ship, 'systems' | 'thrust' | 'hull' | 'armour'> & {
    design: Pick<Ship['design'], 'hull' | 'armour'>;
  };
  sheet: Sheet;
}

function Systems({ ship, sheet, row }: DiagramProps & Pick<SystemStyle, 'row'>) {
  const isInRow = ({ type }: System) => SYSTEMS[type].row === row;
  if (!ship.systems.some(isInRow)) return null;
  return (
    <ul class="ft-systems">
      {ship.systems.map((system, index) => isInRow(system) && (
        <SystemSymbol
          key={system.id}
          system={system}
          thrust={ship.thrust}
          title={sheet.systems[index] ?? ''}
        />
      ))}
    </ul>
  );
}

function DamageTrack({ ship: { design, hull, armour }, sheet }: DiagramProps) {
  let box = 0;
  const lost = (isLost: boolean) => isLost ? 'ft-lost' : '';
  return (
    <div
      class="ft-track"
      role="img"
      aria-label={`Armour ${armour} of ${design.armour}. Hull ${hull} of ${design.hull}.`}
    >
      <div class="ft-armour">
        {Array.from({ length: design.armour }, (_, index) => (
          <i key={index} class={lost(index < design.armour - armour)} />
        ))}
      </div>
      {sheet.rows.map((row, index) => (
        <div key={index}>
          {row.map((crewed) => (
            <i key={box} class={lost(box++ < design.hull - hull)}>{crewed && '★'}</i>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Diagram(props: DiagramProps) {
  return (
    <>
      <Systems {...props} row="weapons" />
      <Systems {...props} row="equipment" />
      <DamageTrack {...props} />
      <Systems {...props} row="drives" />
    </>
  );
}

/** The key to a diagram. Systems with the same description share a line. */
export function Key({ ship, sheet }: DiagramProps) {
  const idsOf = (text: string) =>
    ship.systems.filter((_, index) => sheet.systems[index] === text).map(({ id }) => id);
  return (
    <details>
      <summary>Systems in words</summary>
      <dl class="ft-key">
        {[...new Set(sheet.systems)].map((text) => (
          <div key={text}>
            <dt>{idsOf(text).join(' ')}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function RecordSheet({ view, ...props }: SheetProps & { view: View }) {
  const { ship } = props;
  const { design } = ship;
  const notes = [
    ship.status === 'active' && `Facing ${ship.facing}, speed ${ship.speed}`,
    `repair parties ${ship.crew}`,
    `boarding factors ${ship.factors}`,
    ship.cargo > 0 && `cargo ${ship.cargo}`,
    ship.inverted && 'inverted',
    ship.ftl_warming_up && 'warming up to jump',
  ];
  return (
    <article class="card ft-sheet">
      <h2>
        <Emblem side={sideOf(view.seats, ship.seat)} /> {ship.name}
        {ship.status !== 'active' && <span class="ft-stamp">{ship.status}</span>}
      </h2>
      <p class="faint">
        {ship.seat} · {design.name} class · MASS {design.mass} · {design.points} points
      </p>
      <Diagram {...props} />
      <p class="faint">{notes.filter(Boolean).join(' · ')}</p>
      <Key {...props} />
    </article>
  );
}

export function Records(position: Position<View>) {
  const { view, report } = position;
  const { sheets } = useAdvice(position, 'sheets');
  const ships = view.ships.flatMap((ship, index) =>
    sheets[index] ? { ship, sheet: sheets[index] } : []);
  const isOwn = ({ ship }: SheetProps) => Number(ship.seat === view.seat);
  const others = report.records.filter(({ heading }) =>
    !view.ships.some(({ name, seat }) => heading.startsWith(`${name} (${seat})`)));
  return (
    <div class="ft-sheets">
      <p class="ft-printed">{view.title}, turn {view.turn}</p>
      {ships.sort((a, b) => isOwn(b) - isOwn(a))
        .map((props) => <RecordSheet key={props.ship.name} view={view} {...props} />)}
      {others.map(({ heading, lines }) => (
        <article key={heading} class="card ft-sheet">
          <h2>{heading}</h2>
          {lines.map((line, index) => <p key={index} class="faint">{line}</p>)}
        </article>
      ))}
    </div>
  );
}
