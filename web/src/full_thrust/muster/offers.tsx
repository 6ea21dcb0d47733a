// What can be bought at a muster: the scenario's designs, and the player's own designs and fleets.
import { useState } from 'preact/hooks';
import { capitalised, counted } from '../../core/words';
import { Chip } from '../../ui/controls';
import { barOn, type Design, surveyOf } from '../../shipyard/design';
import { type Muster, withOwnShip, withShip } from './fleet';
import { HOME } from '../../shipyard/library_list';
import { costOf, shipsOf, useYard, type Yard } from '../../shipyard/library';

interface Ware {
  name: string;
  /** How many the fleet has. */
  count?: number;
  cost: number;
  lines: string[];
  /** Why it cannot be mustered at any price. */
  barred?: string;
  bought: () => Muster;
}

function ownWare(muster: Muster, name: string, ships: Design[], lines: string[]): Ware {
  return {
    name,
    cost: costOf(ships),
    lines,
    barred: ships.length === 0 ? 'It has no ships.' : ships.map(barOn).find(Boolean),
    bought: () => ships.reduce(withOwnShip, muster),
  };
}

function shelvesOf(muster: Muster, yard: Yard): Record<string, Ware[]> {
  const countOf = (name: string) => muster.ships.filter(({ design }) => design === name).length;
  return {
    'On offer': muster.designs.map((offer) => ({
      ...offer,
      count: countOf(offer.name),
      bought: () => withShip(muster, offer),
    })),
    'My designs': Object.values(yard.designs).map((design) => {
      const { mass, hull, armour, thrust } = design;
      const fitted = surveyOf(design).entries.map(({ item }, index) => {
        const count = design.systems[index]?.count ?? 1;
        return count > 1 ? `${count} × ${item}` : capitalised(item);
      });
      const build = `MASS ${mass}, hull ${hull}, armour ${armour}, thrust ${thrust}.`;
      const ware = ownWare(muster, design.name, [design], [build, ...fitted]);
      return { ...ware, count: countOf(design.name) };
    }),
    'My fleets': Object.values(yard.fleets).map((fleet) => {
      const ships = shipsOf(yard, fleet);
      const names = ships.map(({ name }) => name).join(', ');
      return ownWare(muster, fleet.name, ships, [`${counted(ships.length, 'ship')}: ${names}`]);
    }),
  };
}

export function Offers({ muster, onBuy }: { muster: Muster; onBuy: (muster: Muster) => void }) {
  const { yard = { designs: {}, fleets: {} } } = useYard();
  const [shelf, setShelf] = useState('On offer');
  const shelves = shelvesOf(muster, yard);
  return (
    <>
      <div class="chips" role="group" aria-label="Ships to add">
        {Object.keys(shelves).map((name) => (
          <Chip key={name} pressed={name === shelf} onClick={() => setShelf(name)}>{name}</Chip>
        ))}
      </div>
      <ul class="wares" key={shelf}>
        {shelves[shelf]?.map(({ name, count, cost, lines, barred, bought }, index) => (
          <li key={index}>
            <details>
              <summary>
                <b>{name}</b> {cost} points {count ? <b class="good">× {count}</b> : null}
              </summary>
              {lines.map((line, number) => <p key={number} class="faint">{line}</p>)}
            </details>
            <button
              type="button"
              aria-label={`Add ${name}`}
              disabled={!!barred || muster.spent + cost > muster.budget}
              onClick={() => onBuy(bought())}
            >
              Add
            </button>
            {barred && <p class="warning">{barred}</p>}
          </li>
        ))}
      </ul>
      {shelf !== 'On offer' && <p class="faint">Build more in the <a href={HOME}>shipyard</a>.</p>}
    </>
  );
}
