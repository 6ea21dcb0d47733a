// The way from the star map into each battle, and back.
import { useEffect, useRef } from 'preact/hooks';
import type { PlayProps, Position } from '../../board';
import { Chip } from '../../ui/controls';
import type { Answers } from '../advice';
import type { View } from '../view';
import type { Front } from './battle_drafts';

const STATES: Record<Front['state'], string> = {
  over: 'over',
  waiting: 'nothing to order',
  auto: 'left to the bot',
  wanted: 'wants orders',
  ordered: 'has orders',
};

/** A battle that wants orders, or else one to watch. With none to fight, the star map. */
export function firstTheatre({ advise }: Position<View>, last?: string): string | undefined {
  const own = advise<Answers['battles']>({ ask: 'battles' }).battles
    .filter(({ auto, system }) => !auto || system === last);
  const due = own.filter((battle) => battle.due && !battle.auto);
  const choices = due.length > 0 ? due : own;
  return (choices.find(({ system }) => system === last) ?? choices[0])?.system;
}

type Props = Pick<PlayProps<View>, 'theatre' | 'enter'> & { fronts: Front[] };

export function Theatres({ fronts, theatre, enter }: Props) {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!theatre) return;
    strip.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  if (fronts.length === 0) return null;
  return (
    <nav ref={strip} class="war-theatres" aria-label="Battles">
      <Chip pressed={!theatre} onClick={() => enter(undefined)}>Star map</Chip>
      {fronts.map(({ battle: { system }, state }) => (
        <Chip
          key={system}
          class={`war-${state}`}
          pressed={system === theatre}
          onClick={() => enter(system)}
        >
          {system} <small>{state === 'over' && 'battle '}{STATES[state]}</small>
        </Chip>
      ))}
    </nav>
  );
}
