// One of a war's battles, on the Full Thrust board.
import type { Play, PlayProps } from '../../board';
import { listText } from '../../core/words';
import { fullThrust } from '../../full_thrust/board';
import { Chip } from '../../ui/controls';
import type { View } from '../view';
import { type BattleDraft, useBattleDrafts } from './battle_drafts';
import type { Battle } from './battles';
import { MapTabs } from './map_tabs';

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

export function useBattlePlay(props: PlayProps<View>): Play {
  const { mapId, showMap, lookAt, replayMap } = props;
  const battles = useBattleDrafts(props);
  const { battle, state, draft }
    = battles.find((each) => each.battle.system === mapId) as BattleDraft;
  const play = fullThrust.usePlay({ ...battle, draft, lookAt, showMap, replayMap });
  const next = battles.find((each) => each.state === 'wanted' && each.battle !== battle)?.battle;
  return {
    ...play,
    hint: next && state === 'ordered'
      ? `Before you tap Ready, the battle of ${next.system} wants orders too.`
      : play.hint,
    controls: (
      <>
        <MapTabs battleDrafts={battles} mapId={mapId} showMap={showMap} />
        {state === 'over' && <Outcome battle={battle} onWatch={() => replayMap(battle.system)} />}
        {state === 'auto' && draft && (
          <p class="faint">The bot gives the orders here, unless you give any.</p>
        )}
        {play.controls}
        {next && (
          <p>
            <Chip class="ft-onward" onClick={() => showMap(next.system)}>
              On to the battle of {next.system}
            </Chip>
          </p>
        )}
      </>
    ),
  };
}
