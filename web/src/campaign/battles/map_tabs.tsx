// The buttons that switch between the star map and each battle's map.
import { useEffect, useRef } from 'preact/hooks';
import type { PlayProps, Position } from '../../board';
import { Chip } from '../../ui/controls';
import type { Answers } from '../advice';
import type { View } from '../view';
import type { BattleDraft } from './battle_drafts';

const STATES: Record<BattleDraft['state'], string> = {
  over: 'over',
  waiting: 'nothing to order',
  auto: 'left to the bot',
  wanted: 'wants orders',
  ordered: 'has orders',
};

/** The map to open on: a battle that wants orders, or else one to watch, or else the star map. */
export function initialMap({ advise }: Position<View>, last?: string): string | undefined {
  const own = advise<Answers['battles']>({ ask: 'battles' }).battles
    .filter(({ auto, system }) => !auto || system === last);
  const due = own.filter((battle) => battle.due && !battle.auto);
  const choices = due.length > 0 ? due : own;
  return (choices.find(({ system }) => system === last) ?? choices[0])?.system;
}

type Props = Pick<PlayProps<View>, 'mapId' | 'showMap'> & { battleDrafts: BattleDraft[] };

export function MapTabs({ battleDrafts, mapId, showMap }: Props) {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!mapId) return;
    strip.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  if (battleDrafts.length === 0) return null;
  return (
    <nav ref={strip} class="war-theatres" aria-label="Battles">
      <Chip pressed={!mapId} onClick={() => showMap(undefined)}>Star map</Chip>
      {battleDrafts.map(({ battle: { system }, state }) => (
        <Chip
          key={system}
          class={`war-${state}`}
          pressed={system === mapId}
          onClick={() => showMap(system)}
        >
          {system} <small>{state === 'over' && 'battle '}{STATES[state]}</small>
        </Chip>
      ))}
    </nav>
  );
}
