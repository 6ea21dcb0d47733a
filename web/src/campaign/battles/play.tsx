// One of a war's battles, on the Full Thrust board.
import type { Play, PlayProps } from '../../board';
import { listText } from '../../core/words';
import { fullThrust } from '../../full_thrust/board';
import { Chip } from '../../ui/controls';
import type { View } from '../view';
import type { Battle } from './battles';
import { type Front, useFronts } from './battle_drafts';
import { Theatres } from './map_tabs';

function Outcome({ battle: { view, system }, onWatch }: { battle: Battle; onWatch: () => void }) {
  return (
    <section class="card" aria-label={`The battle of ${system}`}>
      <h2>The battle of {system} is over</h2>
      <Chip onClick={onWatch}>Watch its last turn</Chip>
      {view.seats.map(({ name: seat }) => {
        const ships = view.ships.filter((ship) => ship.seat === seat);
        const fates = ships.map(({ name, status, hull, design }) =>
          `${name} (${status === 'active' ? `hull ${hull} of ${design.hull}` : status})`);
        return ships.length > 0 && <p key={seat}><b>{seat}</b>: {listText(fates)}.</p>;
      })}
    </section>
  );
}

export function useFront(props: PlayProps<View>): Play {
  const { theatre, enter, lookAt, watch } = props;
  const fronts = useFronts(props);
  const { battle, state, draft } = fronts.find((each) => each.battle.system === theatre) as Front;
  const play = fullThrust.usePlay({ ...battle, draft, lookAt, enter, watch });
  const next = fronts.find((each) => each.state === 'wanted' && each.battle !== battle)?.battle;
  return {
    ...play,
    hint: next && state === 'ordered'
      ? `Before you tap Ready, the battle of ${next.system} wants orders too.`
      : play.hint,
    controls: (
      <>
        <Theatres fronts={fronts} theatre={theatre} enter={enter} />
        {state === 'over' && <Outcome battle={battle} onWatch={() => watch(battle.system)} />}
        {state === 'auto' && draft && (
          <p class="faint">The bot gives the orders here, unless you give any.</p>
        )}
        {play.controls}
        {next && (
          <p>
            <Chip class="ft-onward" onClick={() => enter(next.system)}>
              On to the battle of {next.system}
            </Chip>
          </p>
        )}
      </>
    ),
  };
}
