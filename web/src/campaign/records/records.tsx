// The Records tab of a campaign: ships in battle, the fleet, lost ships, and the systems.
import type { Position } from '../../board';
import { capitalised } from '../../core/words';
import { fullThrust } from '../../full_thrust/board';
import { Emblem, sideOf } from '../../map/pieces';
import { useAdvice } from '../advice';
import { battlesOf } from '../battles/battles';
import { isStale, type Power, powersOf, type View } from '../view';
import { placeText, strengthText } from '../words';
import { Service } from './service';
import { ShipSheet } from './sheet';

function Fleet({ position, power }: { position: Position<View>; power: Power }) {
  const { view } = position;
  const { sheets } = useAdvice(position, 'sheets');
  const emblem = <Emblem side={sideOf(view.seats, power.name)} />;
  // Leave out forces in battle, whose up-to-date sheets are shown with that battle.
  const forces = power.forces.filter(({ at }) => !view.battles.some(({ system }) => system === at));
  const afloat = forces.flatMap((force) => force.ships.map((ship) => {
    const sheet = sheets.find((each) => each.seat === power.name && each.ship === ship.name);
    return (
      <article key={ship.name} class="card ft-sheet">
        <h2>{emblem} {ship.name}</h2>
        <p class="faint">{ship.design.name} class · with {force.name}, {placeText(force)}</p>
        {sheet && <ShipSheet ship={ship} sheet={sheet} />}
      </article>
    );
  }));
  const lost = power.losses.map(({ name, design, week, system, fate, service }, index) => (
    <article key={index} class="card ft-sheet">
      <h2>{emblem} {name}<span class="ft-stamp">{fate}</span></h2>
      <p class="faint">
        {design} class · {capitalised(fate)} in week {week}{system && `, at ${system}`}
      </p>
      <Service tours={service} />
    </article>
  ));
  if (afloat.length + lost.length === 0) return null;
  return (
    <>
      <h3>{power.name === view.seat ? 'Your fleet' : `The fleet of ${power.name}`}</h3>
      <div class="ft-sheets">{afloat}{lost}</div>
    </>
  );
}

function Systems({ view }: { view: View }) {
  return (
    <table class="war-table">
      <thead>
        <tr><th>System</th><th>Income</th><th>Owner and ships</th><th>Seen</th></tr>
      </thead>
      <tbody>
        {view.systems.map((system) => {
          const { name, base, income, owner, contacts, seen } = system;
          return (
            <tr key={name}>
              <th scope="row">{name}{base && <span class="faint"> base</span>}</th>
              <td>{income}</td>
              <td>
                {owner ?? 'none'}
                {contacts.map(({ seat, ...strength }) => (
                  <div key={seat} class="faint">{seat}: {strengthText(strength)}</div>
                ))}
              </td>
              <td>{seen === null ? 'never' : isStale(view, system) ? `week ${seen}` : 'now'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Records(position: Position<View>) {
  const { view } = position;
  return (
    <>
      <p class="ft-printed">{view.title}, week {view.turn}</p>
      {battlesOf(position).filter((battle) => !battle.view.result).map((battle) => (
        <section key={battle.system}>
          <h3>The battle of {battle.system}</h3>
          <fullThrust.Records {...battle} />
        </section>
      ))}
      {powersOf(view).map((power) => <Fleet key={power.name} position={position} power={power} />)}
      <h3>Systems</h3>
      <Systems view={view} />
    </>
  );
}
