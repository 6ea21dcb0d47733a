// Ship displays: the shields' boxes round a hull that holds the systems, bow at the top.
import type { Position } from '../../board';
import { sideOf } from '../../map/pieces';
import { numbersTo } from '../../ui/lists';
import { type Design, designOf, type Ship, type Track, type Tube, type View } from '../view';
import { WEAPONS } from '../weapons';
import { figure, phrase } from '../words';
import { ShipName, stateOf } from './ship_summary';

/** The system boxes' titles, in rows from bow to stern. */
const DECKS: Record<string, string>[] = [
  { bridge: 'Bridge', flag: 'Flag', auxcon: 'Aux con', emer: 'Emer' },
  { lab: 'Lab', trans: 'Trans', tractor: 'Tractor', probe: 'Probe' },
  { fh: 'F hull', ch: 'C hull', ah: 'A hull', cargo: 'Cargo' },
  { battery: 'Battery', apr: 'APR', impulse: 'Impulse', shuttle: 'Shuttle' },
  { lw: 'L warp', cw: 'C warp', rw: 'R warp' },
];

const TRACKS: [Track, string][] = [
  ['sensor', 'Sensor'], ['scanner', 'Scanner'], ['damcon', 'Dam con'],
];

interface BoxesProps {
  title: string;
  left?: number;
  full?: number;
  /** The figures written in the boxes of a track, which is marked off from its start. */
  ratings?: number[];
  class?: string;
}

function Boxes({ title, left = 0, ratings, full = ratings?.length, class: kind = '' }: BoxesProps) {
  if (!full) return null;
  const isLost = (box: number) => (ratings ? box <= full - left : box > left);
  const label = ratings ? `${title} ${ratings[full - left]}` : `${title}: ${left} of ${full}`;
  return (
    <div class={`sf-boxes ${kind}`} role="img" aria-label={label}>
      <span>{title}</span>
      <div>
        {numbersTo(full).map((box) =>
          <i class={isLost(box) ? 'lost' : ''}>{ratings?.[box - 1]}</i>)}
      </div>
    </div>
  );
}

function Hull({ ship, design }: { ship: Ship; design: Design }) {
  return (
    <div class="sf-decks">
      <div>
        {ship.weapons.map(({ id, type, arcs, destroyed }) => (
          <div
            class="sf-boxes sf-mount"
            role="img"
            aria-label={phrase([id, WEAPONS[type].title, arcs, destroyed && 'destroyed'], ', ')}
          >
            <i class={destroyed ? 'lost' : ''}>{id}</i>
            <span>{WEAPONS[type].symbol}<br />{arcs}</span>
          </div>
        ))}
      </div>
      {DECKS.map((deck) => (
        <div>
          {Object.entries(deck).map(([key, title]) =>
            <Boxes class={key} title={title} left={ship.boxes[key]} full={design.boxes[key]} />)}
        </div>
      ))}
    </div>
  );
}

function tubeText({ id, type, load, armed, ready, pseudo }: Tube): string {
  const held = type && phrase([load !== 'standard' && load, WEAPONS[type].title]);
  const state = held ? `${held}, ${ready ? 'ready' : `arming (turn ${armed} paid)`}` : 'empty';
  return `${id}: ${state}${pseudo ? '; pseudo-plasma unused' : ''}`;
}

function Secrets({ ship: { energy, tubes = [] } }: { ship: Ship }) {
  if (!energy) return null;
  const reinforced = phrase([
    ...energy.reinforcement.map((points, index) => points > 0 && `#${index + 1} by ${points}`),
    energy.general > 0 && `all by ${energy.general}`,
  ], ', ');
  return (
    <ul class="sf-secrets">
      <li>Batteries {energy.batteries}, phaser capacitor {figure(energy.capacitor)}</li>
      {reinforced && <li>Reinforced: {reinforced}</li>}
      {tubes.map((tube) => <li>{tubeText(tube)}</li>)}
    </ul>
  );
}

function Display({ view, ship }: { view: View; ship: Ship }) {
  const design = designOf(view, ship);
  if (!design) return null;
  return (
    <article class={`card sf-record ${sideOf(view.seats, ship.seat).className}`}>
      <h2><ShipName view={view} ship={ship} /></h2>
      <p class="faint">
        {design.name} · BPV {design.bpv} · move cost {figure(design.move_cost)} · turn
        category {design.turn}<br />{stateOf(ship)}
      </p>
      <div class="sf-display">
        {design.shields.map((full, index) => (
          <Boxes
            class={`shield shield-${index + 1}`}
            title={`#${index + 1} · ${ship.shields[index]}`}
            left={ship.shields[index]}
            full={full}
          />
        ))}
        <Hull ship={ship} design={design} />
      </div>
      <div class="sf-tracks">
        {TRACKS.map(([track, title]) =>
          <Boxes title={title} left={ship.track_boxes[track]} ratings={design[track]} />)}
        <Boxes title="Armour" left={ship.armour} full={design.armour} />
        <Boxes title="Excess damage" left={ship.boxes.excess} full={design.boxes.excess} />
      </div>
      <Secrets ship={ship} />
    </article>
  );
}

export function Records({ view }: Position<View>) {
  const isOwn = ({ seat }: Ship) => Number(seat === view.seat);
  const ships = [...view.ships].sort((one, other) => isOwn(other) - isOwn(one));
  return <div>{ships.map((ship) => <Display key={ship.name} view={view} ship={ship} />)}</div>;
}
