// One window of a battle: which unit is selected, and what the map and the panel show for it.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Play, PlayProps } from '../board';
import { Chip } from '../ui/controls';
import { type Unit, useAdvice } from './advice';
import { Background } from './map/background';
import { bounds, onMap, onTable } from './map/coordinates';
import { Arcs, Plan, PossibleMoves } from './map/forecast';
import { sceneOf } from './map/scene';
import { Table } from './map/table';
import { useDraftEditor } from './orders/draft_editor';
import { Roster, UnitSummary } from './orders/roster';
import { Standing } from './orders/standing';
import { useTool } from './orders/tools';
import { justRevealed, RevealCard } from './reveal';
import type { View } from './view';

export function useBattle(props: PlayProps<View>): Play {
  const { view, report, draft, lookAt } = props;
  const editor = useDraftEditor(props);
  const replay = useAdvice(props, 'replay');
  const scene = useMemo(() => sceneOf(view, replay), [replay]);
  const [picked, setPicked] = useState<string>();
  const [inspected, setInspected] = useState<string>();
  const [showsArcs, setShowsArcs] = useState(false);

  const units = draft ? editor.units.filter(({ asked }) => asked) : [];
  const unit = units.find(({ name }) => name === picked) ?? units[0];
  const tool = useTool(editor, scene, unit);
  const next = unit && units[units.indexOf(unit) + 1];
  const counters = justRevealed(view, replay);
  const reveal = counters.length > 0
    && <RevealCard view={view} report={report} replay={replay} counters={counters} />;
  // Only enemy counters go above the orders. A player's own would just crowd a phone's screen.
  const isSurprise = counters.some(({ seat }) => seat !== view.seat);
  const shipCalled = (name?: string) => view.ships.find((ship) => ship.name === name);
  const ownShip = view.window === 'plot' ? shipCalled(unit?.name) : undefined;
  const otherShip = shipCalled(inspected);

  // Show the whole battle, since the last window may have left the enemy out of sight.
  useEffect(() => draft && lookAt(bounds(view)), []);

  const select = (taken: Unit) => {
    setPicked(taken.name);
    setInspected(undefined);
    lookAt(onMap(taken));
  };
  const pick = (name: string) => {
    const own = units.find((each) => each.name === name);
    if (own) select(own);
    else if (!tool?.onPick?.(name)) setInspected(name === inspected ? undefined : name);
  };
  const isUnplotted = ownShip && !editor.orderIn(ownShip.name, 'move');
  const carryOn = () => {
    if (isUnplotted) editor.fill(ownShip.name, 'move', 'hold');
    if (next) select(next);
  };
  // Takes the report's suggested orders, which fire each gun at the nearest enemy that it bears on.
  const fireAtWill = () => editor.rewrite([
    ...editor.orders.filter(({ slot }) => slot !== 'fire').map(({ line }) => line),
    ...(report.orders ?? '').split('\n').filter((line) => /^[^#[]/.test(line))
      .map((line) => line.replace(/ +# .*/, '')),
  ]);

  return {
    layer: (
      <>
        <Background view={view} />
        {otherShip && <Arcs adviser={editor} ship={otherShip} />}
        {otherShip && otherShip.seat !== view.seat && (
          <PossibleMoves adviser={editor} ship={otherShip} />
        )}
        {ownShip && showsArcs && <Arcs adviser={editor} ship={ownShip} />}
        {tool?.layer}
        {draft && <Plan editor={editor} scene={scene} selected={unit?.name} />}
        <Table scene={scene} chosen={unit?.name} onPick={tool?.isAiming ? undefined : pick} />
      </>
    ),
    controls: (
      <div class="ft-controls">
        {isSurprise && reveal}
        {inspected && (
          <div class="card row">
            <UnitSummary view={view} name={inspected} />
            <Chip onClick={() => setInspected(undefined)}>Close</Chip>
          </div>
        )}
        {units.length > 1 && (
          <Roster editor={editor} units={units} selected={unit} onPick={select} />
        )}
        {unit && (
          <section class="card ft-unit" aria-label={`Orders for ${unit.name}`}>
            <div class="row">
              <UnitSummary view={view} name={unit.name} />
              {(next ?? isUnplotted) && (
                <Chip class="ft-onward" onClick={carryOn}>{isUnplotted ? 'Carry on' : 'Next'}</Chip>
              )}
            </div>
            {editor.refusal && <p class="fault" role="alert">{editor.refusal}</p>}
            {tool?.controls}
          </section>
        )}
        {!isSurprise && reveal}
        {ownShip && (
          <Chip pressed={showsArcs} onClick={() => setShowsArcs(!showsArcs)}>
            Show its guns’ arcs after the move
          </Chip>
        )}
        {view.window === 'fire' && units.length > 1 && (
          <Chip onClick={fireAtWill}>Every ship fires at the nearest</Chip>
        )}
        {draft && <Standing view={view} draft={draft} />}
      </div>
    ),
    onTap(point) {
      setInspected(undefined);
      tool?.onTap?.(onTable(point));
    },
    hint: tool?.hint,
  };
}
