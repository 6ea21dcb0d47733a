// The star map and the panel beside it: what is in hand, and which affairs are shown.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Play, PlayProps } from '../board';
import { Chip } from '../ui/controls';
import type { Answers } from './advice';
import { useFronts } from './battles/battle_drafts';
import { Theatres } from './battles/map_tabs';
import { MapKey } from './map/key';
import { type Piece, sceneOf } from './map/scene';
import { StarMap } from './map/star_map';
import { type Desk, useDesk } from './orders/draft_editor';
import { ForceCard, ForceList } from './orders/forces';
import { Given } from './orders/given';
import { pointRoute } from './orders/route';
import { SystemCard } from './orders/system';
import { Treaties } from './orders/treaties';
import { Yards } from './orders/yards';
import { Charts } from './records/charts';
import type { System, View } from './view';

type Section = 'Forces' | 'Yards' | 'Seats' | 'Charts';

/** A force is known by one of its ships, which outlasts regrouping. */
interface Focus {
  section: Section;
  seat?: string;
  ship?: string;
  system?: string;
}

function sectionsFor({ seat, disclosed }: View): Section[] {
  if (disclosed) return ['Forces', 'Charts'];
  return seat ? ['Forces', 'Yards', 'Seats', 'Charts'] : ['Seats'];
}

function Purse({ desk: { view, before, plan, refusal } }: { desk: Desk }) {
  return (
    <div class="war-purse">
      <p role="status">
        {plan.treasury !== null && (
          <span>
            Treasury <b>{plan.treasury}</b>
            {plan.treasury !== before.treasury && ` (was ${before.treasury})`}
          </span>
        )}{' '}
        <span class="faint">Week {plan.week} of {view.last_turn}</span>
      </p>
      {refusal && <p class="fault" role="alert">{refusal}</p>}
    </div>
  );
}

export function useWeek(props: PlayProps<View>): Play {
  const { view, lookAt, enter } = props;
  const desk = useDesk(props);
  const fronts = useFronts(props);
  const scene = useMemo(() => sceneOf(view, desk.plan), [desk.plan]);
  const sections = sectionsFor(view);
  const [focus, setFocus] = useState<Focus>({ section: sections[0] as Section });
  const { section } = focus;
  const chosen = scene.pieces.find(({ seat, force }) =>
    seat === focus.seat && force.ships.some(({ name }) => name === focus.ship));
  const inspected = scene.systems.find(({ name }) => name === focus.system);
  const routed = desk.isOpen ? chosen?.force : undefined;
  const arrivals = useMemo(
    () => routed
      && desk.advise<Answers['arrivals']>({ ask: 'arrivals', force: routed.name }, desk.text).weeks,
    [routed],
  );

  // On a phone, what a tap on the map has opened would often be out of sight.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (focus.ship ?? focus.system) top.current?.scrollIntoView({ block: 'start' });
  }, [focus]);

  const takeUp = ({ seat, force, at }: Piece) => {
    setFocus({ section: 'Forces', seat, ship: force.ships[0]?.name });
    lookAt(at, 0);
  };
  const point = ({ name }: System) => {
    if (routed) pointRoute(desk, routed, name);
    else setFocus({ section, system: name === focus.system ? undefined : name });
  };
  const putDown = () => setFocus({ section });

  const systemCard = inspected && section !== 'Yards' && (
    <SystemCard view={view} system={inspected} onClose={putDown}>
      <ForceList
        view={view}
        pieces={scene.pieces.filter(({ force }) => force.at === inspected.name)}
        onPick={takeUp}
      />
      <div class="chips">
        {desk.isOpen && inspected.base && inspected.owner === view.seat && (
          <Chip onClick={() => setFocus({ ...focus, section: 'Yards' })}>Build here</Chip>
        )}
        {fronts.some(({ battle }) => battle.system === inspected.name) && (
          <Chip onClick={() => enter(inspected.name)}>Go to the battle</Chip>
        )}
      </div>
    </SystemCard>
  );
  const forces = (
    <>
      {chosen ? (
        <ForceCard
          key={chosen.force.name}
          desk={desk}
          piece={chosen}
          onFollow={(ship) => setFocus({ ...focus, ship })}
          onDone={putDown}
        />
      ) : <ForceList view={view} pieces={scene.pieces} onPick={takeUp} />}
      {scene.pieces.length === 0 && <p class="faint">No ships are afloat.</p>}
      <Given desk={desk} kinds={['detach', 'join', 'scuttle']} />
    </>
  );
  const contents = {
    Forces: forces,
    Yards: (
      <Yards desk={desk} base={focus.system} onBase={(system) => setFocus({ section, system })} />
    ),
    Seats: <Treaties desk={desk} />,
    Charts: <Charts view={view} />,
  };
  const offers = desk.before.truce_offers_received.length;

  return {
    layer: (
      <StarMap
        scene={scene}
        chosen={chosen}
        inspected={inspected?.name}
        arrivals={arrivals}
        onSystem={point}
        onForce={takeUp}
      />
    ),
    controls: (
      <div class="war-controls">
        <Theatres fronts={fronts} enter={enter} />
        {!view.seat && !view.disclosed && (
          <p class="faint">
            Fleets move in secret. Until the war ends, a spectator sees the map as it began, and
            which seats are in battle.
          </p>
        )}
        <div ref={top} />
        <Purse desk={desk} />
        {sections.length > 1 && !chosen && !systemCard && (
          <div class="ft-tabs war-sections" role="group" aria-label="Affairs">
            {sections.map((name) => (
              <Chip
                key={name}
                pressed={name === section}
                onClick={() => setFocus({ section: name })}
              >
                {name}
                {name === 'Seats' && offers > 0 && (
                  <span class="count">{offers}<span class="unseen"> offering a truce</span></span>
                )}
              </Chip>
            ))}
          </div>
        )}
        {systemCard || contents[section]}
        <MapKey view={view} />
      </div>
    ),
    hint: desk.isOpen ? 'Tap a force, then where it should go.' : undefined,
  };
}
