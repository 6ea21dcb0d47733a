// A ship in a line or two.
import { Emblem, sideOf } from '../../map/pieces';
import { isInPlay, type Ship, type View } from '../view';
import { phrase } from '../words';

const CLOAK_NOTES = {
  'off': '', 'on': 'cloaked', 'fading-out': 'fading out', 'fading-in': 'fading in',
};

export function stateOf(ship: Ship): string {
  if (!isInPlay(ship)) return ship.status;
  return phrase([
    `${ship.hex}/${ship.facing}`,
    `speed ${ship.speed}`,
    `turn mode ${ship.turn_mode}`,
    ship.ecm + ship.eccm > 0 && `ECM ${ship.ecm}, ECCM ${ship.eccm}`,
    ship.status === 'crippled' && 'crippled',
    CLOAK_NOTES[ship.cloak],
    ship.erratic && 'erratic',
    !ship.lock_on && 'no lock-on',
  ], ' · ');
}

export function ShipName({ view, ship }: { view: View; ship: Ship }) {
  return <><Emblem side={sideOf(view.seats, ship.seat)} /> {ship.name}</>;
}

export function ShipSummary({ view, ship, note }: { view: View; ship: Ship; note?: string }) {
  return (
    <p class="sf-summary">
      <strong><ShipName view={view} ship={ship} /></strong>
      {' '}
      <span class="faint">{phrase([note, stateOf(ship)], ' · ')}</span>
    </p>
  );
}
