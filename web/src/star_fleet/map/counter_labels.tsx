// The labels beside the counters, as many as there is room for.
import { useContext } from 'preact/hooks';
import { ORIGIN, toward } from '../../map/hexes';
import { Pin, Scale } from '../../map/pieces';
import { LABEL_HEIGHT, type LabelBox, labelBoxFor, withoutOverlaps } from './labels';
import type { Counter, Scene, ShipCounter, TorpedoCounter } from './scene';

interface Props {
  scene: Scene;
  /** From a ship's middle to just outside its shields, in pixels. */
  reach: number;
  chosen?: string;
  /** The ship whose shields are given in figures. */
  shieldsOf?: string;
}

function shipWords({ name, status, isCloaked }: ShipCounter): string {
  const note = status === 'active' ? isCloaked && 'cloaked' : status;
  return note ? `${name} (${note})` : name;
}

const torpedoWords = ({ name, strength, isPseudo }: TorpedoCounter) =>
  `${name} · ${strength}${isPseudo ? ' pseudo' : ''}`;

function ShieldFigures({ ship, reach }: { ship: ShipCounter; reach: number }) {
  return (
    <Pin at={ship.at}>
      {ship.shields.map((left, index) => {
        const { x, y } = toward(ORIGIN, ship.angle + 60 * index, reach);
        return <text class="sf-figure" x={x} y={y + 3}>{left}</text>;
      })}
    </Pin>
  );
}

export function CounterLabels({ scene, reach, chosen, shieldsOf }: Props) {
  const { ships, torpedoes, weasels } = scene;
  const scale = useContext(Scale);
  const label = ({ at }: Counter, words: string, y: number, className = '') =>
    ({ at, words, y, className, box: labelBoxFor(words, at, scale, { x: 0, y }) });
  const shipLabel = (ship: ShipCounter) => {
    // The selected ship's name goes astern, clear of the hexes that it is offered.
    const way = ship.name === chosen && toward(ORIGIN, ship.angle, 1).y < 0 ? 1 : -1;
    const y = 4 + way * (reach + (ship.name === shieldsOf ? 13 : 1));
    return label(ship, shipWords(ship), y, 'sf-name');
  };
  const isPicked = ({ name }: Counter) => name === chosen || name === shieldsOf;
  const figured = ships.find(({ name }) => name === shieldsOf);
  const isOverFigures = ({ x, y, width }: LabelBox) => figured
    && Math.abs(x - figured.at.x * scale) < reach + width / 2
    && Math.abs(y - figured.at.y * scale) < reach + LABEL_HEIGHT;
  const labels = withoutOverlaps([
    ...ships.filter(isPicked).map(shipLabel),
    ...torpedoes.map((torpedo) => label(torpedo, torpedoWords(torpedo), reach)),
    ...ships.filter((ship) => !isPicked(ship)).map(shipLabel),
    ...weasels.map((weasel) => label(weasel, 'weasel', reach + 4)),
  ].filter((each) => each.at === figured?.at || !isOverFigures(each.box)));
  return (
    <g class="sf-labels">
      {figured && <ShieldFigures ship={figured} reach={reach} />}
      {labels.map(({ at, words, y, className }) =>
        <Pin at={at}><text class={className} y={y}>{words}</text></Pin>)}
    </g>
  );
}
