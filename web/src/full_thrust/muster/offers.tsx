// What can be bought at a muster: the scenario's designs, and the player's own designs and fleets.
import { useState } from 'preact/hooks';
import { capitalised, counted } from '../../core/words';
import { checkDesign, type Design, whyUnusable } from '../../shipyard/design';
import { costOf, type Library, shipsOf, useLibrary } from '../../shipyard/library';
import { SHIPYARD_ROUTE } from '../../shipyard/library_list';
import { Chip } from '../../ui/controls';
import { type Muster, withOwnShip, withShip } from './fleet';

interface Purchase {
  name: string;
  /** How many of these the mustered fleet has already. */
  count?: number;
  cost: number;
  lines: string[];
  /** Why this cannot be mustered at any price. */
  whyNot?: string;
  bought: () => Muster;
}

function ownPurchase(muster: Muster, name: string, ships: Design[], lines: string[]): Purchase {
  return {
    name,
    cost: costOf(ships),
    lines,
    whyNot: ships.length === 0 ? 'It has no ships.' : ships.map(whyUnusable).find(Boolean),
    bought: () => ships.reduce(withOwnShip, muster),
  };
}

function purchasesBySource(muster: Muster, library: Library): Record<string, Purchase[]> {
  const countOf = (name: string) => muster.ships.filter(({ design }) => design === name).length;
  return {
    'On offer': muster.designs.map((offer) => ({
      ...offer,
      count: countOf(offer.name),
      bought: () => withShip(muster, offer),
    })),
    'My designs': Object.values(library.designs).map((design) => {
      const { mass, hull, armour, thrust } = design;
      const fitted = checkDesign(design).entries.map(({ item }, index) => {
        const count = design.systems[index]?.count ?? 1;
        return count > 1 ? `${count} × ${item}` : capitalised(item);
      });
      const build = `MASS ${mass}, hull ${hull}, armour ${armour}, thrust ${thrust}.`;
      const purchase = ownPurchase(muster, design.name, [design], [build, ...fitted]);
      return { ...purchase, count: countOf(design.name) };
    }),
    'My fleets': Object.values(library.fleets).map((fleet) => {
      const ships = shipsOf(library, fleet);
      const names = ships.map(({ name }) => name).join(', ');
      return ownPurchase(muster, fleet.name, ships, [`${counted(ships.length, 'ship')}: ${names}`]);
    }),
  };
}

export function Offers({ muster, onBuy }: { muster: Muster; onBuy: (muster: Muster) => void }) {
  const { library = { designs: {}, fleets: {} } } = useLibrary();
  const [source, setSource] = useState('On offer');
  const sources = purchasesBySource(muster, library);
  return (
    <>
      <div class="chips" role="group" aria-label="Ships to add">
        {Object.keys(sources).map((name) => (
          <Chip key={name} pressed={name === source} onClick={() => setSource(name)}>{name}</Chip>
        ))}
      </div>
      <ul class="wares" key={source}>
        {sources[source]?.map(({ name, count, cost, lines, whyNot, bought }, index) => (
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
              disabled={!!whyNot || muster.spent + cost > muster.budget}
              onClick={() => onBuy(bought())}
            >
              Add
            </button>
            {whyNot && <p class="warning">{whyNot}</p>}
          </li>
        ))}
      </ul>
      {source !== 'On offer' && (
        <p class="faint">Build more in the <a href={SHIPYARD_ROUTE}>shipyard</a>.</p>
      )}
    </>
  );
}
