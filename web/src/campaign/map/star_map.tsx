// The star map: systems, forces and their routes, and what was last seen of everyone else's.
import { useContext } from 'preact/hooks';
import { counted, listText } from '../../core/words';
import { between, type Point } from '../../map/geometry';
import { Pin, Scale, sideOf } from '../../map/pieces';
import { isStale, type System } from '../view';
import { placeText, shipCount, sightingText, strengthText } from '../words';
import { Grid } from './grid';
import { BattleMark, FleetMark, StarMark } from './marks';
import { Names } from './names';
import { type Piece, pointNamed, pointOf, type Scene, spacingOf } from './scene';

// The gap between neighbouring systems, in pixels, below which symbols shrink.
const ROOMY = 72;
const SMALLEST = 0.5;

/** Where each seat's ships stand beside a system, in pixels: right, left, and on upward. */
const fleetOffset = (number: number): Point =>
  ({ x: number % 2 ? -30 : 30, y: -9 - 22 * Math.floor(number / 2) });

interface Props {
  scene: Scene;
  chosen?: Piece;
  inspected?: string;
  /** For each system, the week that the chosen force could be there. */
  arrivals?: number[];
  /** Systems where something is happening. */
  noted?: string[];
  onSystem?: (system: System) => void;
  onForce?: (piece: Piece) => void;
}

function Route({ scene, piece, isChosen }: { scene: Scene; piece: Piece; isChosen: boolean }) {
  const { force, seat, at } = piece;
  const points = [at, ...force.route.map(({ system }) => pointNamed(scene, system))];
  const origin = force.from && pointNamed(scene, force.from);
  const line = (from: Point, to: Point) => `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const { className } = sideOf(scene.view.seats, seat);
  return (
    <g class={`war-route ${className} ${isChosen ? 'war-in-hand' : ''}`}>
      {origin && <path class="war-wake" d={line(origin, at)} />}
      {points.slice(1).map((to, leg) => {
        const from = points[leg] as Point;
        const heading = Math.atan2(to.x - from.x, from.y - to.y) * 180 / Math.PI;
        // Off the middle, so that the arrows of a leg there and a leg back do not meet.
        const mark = between(from, to, 0.6);
        return (
          <g key={leg}>
            <path class="war-leg" d={line(from, to)} />
            <Pin at={mark} turned={heading}><path class="war-arrow" d="M0-6 5 5H-5Z" /></Pin>
          </g>
        );
      })}
    </g>
  );
}

function systemLabel({ view }: Scene, system: System): string {
  const { name, income, base, owner, contacts } = system;
  return [
    `${name}, ${base ? 'a base, ' : ''}income ${income}, ${owner ? `held by ${owner}` : 'unowned'}`,
    ...contacts.map((contact) => `${contact.seat}: ${strengthText(contact)}`),
    sightingText(view, system),
  ].join('. ');
}

/** Groups one seat's forces at one spot into a stack, which is drawn as one symbol. */
function stacksOf(pieces: Piece[]): { stack: Piece[]; number: number }[] {
  const spots = new Map<string, Map<string, Piece[]>>();
  for (const piece of pieces) {
    const key = `${piece.at.x.toFixed(2)} ${piece.at.y.toFixed(2)}`;
    const seats = spots.get(key) ?? new Map<string, Piece[]>();
    spots.set(key, seats.set(piece.seat, [...(seats.get(piece.seat) ?? []), piece]));
  }
  return [...spots.values()]
    .flatMap((seats) => [...seats.values()].map((stack, number) => ({ stack, number })));
}

export function StarMap({ scene, chosen, inspected, arrivals, noted, onSystem, onForce }: Props) {
  const { view, systems, pieces } = scene;
  const scale = useContext(Scale);
  const room = scale * spacingOf(view);
  const size = Math.max(SMALLEST, Math.min(1, Math.sqrt(room / ROOMY)));
  const side = (seat: string) => sideOf(view.seats, seat);
  const marked = [...(noted ?? []), ...(inspected ? [inspected] : [])];

  const fleets = stacksOf(pieces).map(({ stack, number }) => {
    const { seat, at, atSystem, force } = stack[0] as Piece;
    const { x, y } = atSystem ? fleetOffset(number) : { x: 0, y: -22 * number };
    const pull = (atSystem || 1) * size / scale;
    const place = stack.findIndex((piece) => piece === chosen);
    const ships = stack.reduce((sum, piece) => sum + piece.force.ships.length, 0);
    const names = listText(stack.map((piece) => piece.force.name));
    return {
      key: `${seat}/${force.name}`,
      at: { x: at.x + x * pull, y: at.y + y * pull },
      mark: <FleetMark side={side(seat)} ships={ships} isChosen={place >= 0} />,
      label: `${names}, ${seat}, ${counted(ships, 'ship')} ${placeText(force)}`,
      // Each tap selects the next force in the stack.
      next: stack[(place + 1) % stack.length] as Piece,
    };
  });

  const stars = systems.map((system) => {
    const { name, owner, contacts } = system;
    const stale = isStale(view, system);
    return (
      <Pin key={name} at={pointOf(system)}>
        <g transform={`scale(${size})`}>
          {scene.battles.includes(name) && <BattleMark />}
          {marked.includes(name) && <circle class="war-chosen" r={20} />}
          <StarMark
            income={system.income}
            isBase={system.base}
            isStale={stale}
            side={owner ? side(owner) : undefined}
          />
          {contacts.map((contact, number) => {
            // The first place beside a system is kept for the viewer's own ships.
            const { x, y } = fleetOffset(number + 1);
            return (
              <g key={contact.seat} transform={`translate(${x} ${y})`}>
                <FleetMark
                  side={side(contact.seat)}
                  ships={shipCount(contact)}
                  isContact
                  week={stale && number === contacts.length - 1 ? system.seen ?? 0 : undefined}
                  isStale={stale}
                />
              </g>
            );
          })}
        </g>
      </Pin>
    );
  });

  return (
    <g class="war-map">
      <Grid systems={systems} />
      {pieces.map((piece) => (
        <Route
          key={`${piece.seat}/${piece.force.name}`}
          scene={scene}
          piece={piece}
          isChosen={piece === chosen}
        />
      ))}
      <g aria-hidden={Boolean(onSystem)}>
        {stars}
        <Names scene={scene} size={size} marked={marked} force={chosen?.force} weeks={arrivals} />
        {fleets.map(({ key, at, mark }) => (
          <Pin key={key} at={at}><g transform={`scale(${size})`}>{mark}</g></Pin>
        ))}
      </g>
      {onSystem && systems.map((system) => (
        <Pin
          key={system.name}
          at={pointOf(system)}
          label={systemLabel(scene, system)}
          reach={Math.max(10, Math.min(26, room / 2))}
          onPick={() => onSystem(system)}
        />
      ))}
      {onForce && fleets.map(({ key, at, label, next }) => (
        <Pin key={key} at={at} label={label} reach={17 * size} onPick={() => onForce(next)} />
      ))}
    </g>
  );
}
