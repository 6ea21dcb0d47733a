// The star map and the panel beside it: what is selected, and which section is shown.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Play, PlayProps } from '../board';
import { Chip } from '../ui/controls';
import type { Answers } from './advice';
import { useBattleDrafts } from './battles/battle_drafts';
import { MapTabs } from './battles/map_tabs';
import { MapKey } from './map/key';
import { type Piece, sceneOf } from './map/scene';
import { StarMap } from './map/star_map';
import { type DraftEditor, useDraftEditor } from './orders/draft_editor';
import { ForceCard, ForceList } from './orders/forces';
import { GivenOrders } from './orders/given';
import { pointRoute } from './orders/route';
import { SystemCard } from './orders/system';
import { Treaties } from './orders/treaties';
import { Yards } from './orders/yards';
import { Charts } from './records/charts';
import type { System, View } from './view';

type Section = 'Forces' | 'Yards' | 'Seats' | 'Charts';

/** What is selected. A force is identified by one of its ships, which survives regrouping. */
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

function Treasury({ editor: { view, before, plan, refusal } }: { editor: DraftEditor }) {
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
  const { view, lookAt, showMap } = props;
  const editor = useDraftEditor(props);
  const battleDrafts = useBattleDrafts(props);
  const scene = useMemo(() => sceneOf(view, editor.plan), [editor.plan]);
  const sections = sectionsFor(view);
  const [focus, setFocus] = useState<Focus>({ section: sections[0] as Section });
  const { section } = focus;
  const chosen = scene.pieces.find(({ seat, force }) =>
    seat === focus.seat && force.ships.some(({ name }) => name === focus.ship));
  const inspected = scene.systems.find(({ name }) => name === focus.system);
  const routed = editor.isOpen ? chosen?.force : undefined;
  const arrivals = useMemo(
    () => routed && editor
      .advise<Answers['arrivals']>({ ask: 'arrivals', force: routed.name }, editor.text).weeks,
    [routed],
  );

  // Scroll to the card that a tap on the map has opened, which on a phone may be out of sight.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (focus.ship ?? focus.system) top.current?.scrollIntoView({ block: 'start' });
  }, [focus]);

  const select = ({ seat, force, at }: Piece) => {
    setFocus({ section: 'Forces', seat, ship: force.ships[0]?.name });
    lookAt(at, 0);
  };
  const point = ({ name }: System) => {
    if (routed) pointRoute(editor, routed, name);
    else setFocus({ section, system: name === focus.system ? undefined : name });
  };
  const deselect = () => setFocus({ section });

  const systemCard = inspected && section !== 'Yards' && (
    <SystemCard view={view} system={inspected} onClose={deselect}>
      <ForceList
        view={view}
        pieces={scene.pieces.filter(({ force }) => force.at === inspected.name)}
        onPick={select}
      />
      <div class="chips">
        {editor.isOpen && inspected.base && inspected.owner === view.seat && (
          <Chip onClick={() => setFocus({ ...focus, section: 'Yards' })}>Build here</Chip>
        )}
        {battleDrafts.some(({ battle }) => battle.system === inspected.name) && (
          <Chip onClick={() => showMap(inspected.name)}>Go to the battle</Chip>
        )}
      </div>
    </SystemCard>
  );
  const forces = (
    <>
      {chosen ? (
        <ForceCard
          key={chosen.force.name}
          editor={editor}
          piece={chosen}
          onFollow={(ship) => setFocus({ ...focus, ship })}
          onDone={deselect}
        />
      ) : <ForceList view={view} pieces={scene.pieces} onPick={select} />}
      {scene.pieces.length === 0 && <p class="faint">No ships are afloat.</p>}
      <GivenOrders editor={editor} kinds={['detach', 'join', 'scuttle']} />
    </>
  );
  const contents = {
    Forces: forces,
    Yards: (
      <Yards
        editor={editor}
        base={focus.system}
        onBase={(system) => setFocus({ section, system })}
      />
    ),
    Seats: <Treaties editor={editor} />,
    Charts: <Charts view={view} />,
  };
  const offers = editor.before.truce_offers_received.length;

  return {
    layer: (
      <StarMap
        scene={scene}
        chosen={chosen}
        inspected={inspected?.name}
        arrivals={arrivals}
        onSystem={point}
        onForce={select}
      />
    ),
    controls: (
      <div class="war-controls">
        <MapTabs battleDrafts={battleDrafts} showMap={showMap} />
        {!view.seat && !view.disclosed && (
          <p class="faint">
            Fleets move in secret. Until the war ends, a spectator sees the map as it began, and
            which seats are in battle.
          </p>
        )}
        <div ref={top} />
        <Treasury editor={editor} />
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
    hint: editor.isOpen ? 'Tap a force, then where it should go.' : undefined,
  };
}
