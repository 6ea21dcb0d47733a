// Point defence, assigned before anyone knows what the counters hide.
import type { ComponentChildren } from 'preact';
import { sideOf } from '../../map/pieces';
import { Chip } from '../../ui/controls';
import { type Shot, type Threat, useAdvice } from '../advice';
import { Counter, LoadIcon, loadText } from '../map/counter';
import type { Scene } from '../map/scene';
import { SYSTEMS } from '../systems';
import type { Ship, View } from '../view';
import type { DraftEditor } from './draft_editor';

/** A counter or an icon, drawn large to stand beside text in the panel. */
export function Token({ view, seat, children }: {
  view: View;
  seat: string | null;
  children: ComponentChildren;
}) {
  const { className } = sideOf(view.seats, seat);
  return (
    <svg class={`ft-token ${className}`} viewBox="-13 -13 26 26" aria-hidden="true">{children}</svg>
  );
}

function ordersFor(shots: Shot[]): string[] {
  if (shots.length === 0) return ['hold defence'];
  return [...new Set(shots.map(({ target }) => target))].map((threat) => {
    const mounts = shots.filter(({ target }) => target === threat).map(({ mount }) => mount);
    return `defend ${threat} with ${mounts.join(' ')}`;
  });
}

function effectText({ missiles, plasma }: Threat): string {
  const small = plasma === undefined ? 'missiles' : 'missiles or boarders';
  const effects = [
    missiles !== undefined && `${missiles.toFixed(1)} ${small}`,
    plasma !== undefined && `${plasma.toFixed(1)} of a bolt’s strength`,
  ].filter(Boolean);
  return effects.length > 0 ? `Stops ${effects.join('; or ')}, on average.` : '';
}

function ThreatHeading({ scene, name }: { scene: Scene; name: string }) {
  const marker = scene.markers.find(({ id }) => id === name);
  const group = scene.groups.find((each) => each.name === name);
  const { seat = null, target } = marker ?? group ?? {};
  return (
    <div class="ft-told">
      <Token view={scene} seat={seat}>
        {marker?.counter
          ? <Counter load={marker.load} />
          : <LoadIcon load={marker?.load ?? 'fighters'} />}
      </Token>
      <span>
        <b>{name}, {loadText(marker ?? { load: 'fighters', amount: group?.fighters })}</b><br />
        <span class="faint">
          {marker && `From ${marker.from}. `}
          {target ? `Aimed at ${target}.` : 'It names no target.'}
          {marker?.counter && seat === scene.seat && ' It is your own, but this ship is near it.'}
        </span>
      </span>
    </div>
  );
}

export function Defences({ editor, scene, ship }: {
  editor: DraftEditor;
  scene: Scene;
  ship: Ship;
}) {
  const { threats } = useAdvice(editor, 'defences', ship.name);
  const shots = editor.units.find(({ name }) => name === ship.name)?.shots ?? [];
  const isAssigned = (mount: string, threat: string) =>
    shots.some((shot) => shot.mount === mount && shot.target === threat);
  const toggle = (mount: string, target: string) => {
    const others = shots.filter((shot) => shot.mount !== mount);
    const next = isAssigned(mount, target) ? others : [...others, { mount, target }];
    editor.fill(ship.name, 'defend', ...ordersFor(next));
  };
  const notes = new Set(ship.systems
    .filter(({ id }) => threats.some(({ mounts }) => mounts.includes(id)))
    .flatMap(({ type }) => SYSTEMS[type].defenceNote ?? []));
  return (
    <>
      {threats.map((threat) => (
        <div key={threat.name} class="ft-target" role="group" aria-label={threat.name}>
          <ThreatHeading scene={scene} name={threat.name} />
          <div class="chips">
            {threat.mounts.map((mount) => (
              <Chip
                key={mount}
                pressed={isAssigned(mount, threat.name)}
                onClick={() => toggle(mount, threat.name)}
              >
                {mount}
              </Chip>
            ))}
          </div>
          <p class="faint" role="status">{effectText(threat)}</p>
        </div>
      ))}
      {[...notes].map((note) => <p key={note} class="faint">{note}</p>)}
    </>
  );
}
