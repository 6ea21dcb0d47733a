// Splitting a force, and joining it to another.
import { useState } from 'preact/hooks';
import { Field } from '../../ui/components';
import { Chip } from '../../ui/controls';
import { toggled } from '../../ui/lists';
import type { Force } from '../view';
import type { DraftEditor } from './draft_editor';

interface Props {
  editor: DraftEditor;
  force: Force;
  /** Selects the force that this ship is in after the change. */
  onFollow: (ship: string) => void;
}

export function Regroup({ editor, force, onFollow }: Props) {
  const [picked, setPicked] = useState<string[]>([]);
  const [name, setName] = useState('');
  const ships = force.ships.map((ship) => ship.name);
  const leaving = ships.filter((ship) => picked.includes(ship));
  const neighbours = editor.plan.forces.filter((other) => other !== force && other.at === force.at);
  if (!force.at || ships.length + neighbours.length < 2) return null;

  const toggle = (ship: string) => setPicked(toggled(leaving, ship));
  const give = (order: string, ship = '') =>
    editor.add(`${force.name}: ${order}`) && onFollow(ship);
  const detach = (event: Event) => {
    event.preventDefault();
    give(`detach ${leaving.join(' and ')}${name.trim() && ` as ${name}`}`, leaving[0]);
  };
  return (
    <details>
      <summary>Detach or join</summary>
      {ships.length > 1 && (
        <form onSubmit={detach}>
          <div class="chips" role="group" aria-label="Ships to detach">
            {ships.map((ship) => (
              <Chip key={ship} pressed={leaving.includes(ship)} onClick={() => toggle(ship)}>
                {ship}
              </Chip>
            ))}
          </div>
          <div class="inline">
            <Field label="The new force’s name">
              <input
                value={name}
                placeholder={leaving[0]}
                autocomplete="off"
                onInput={({ currentTarget }) => setName(currentTarget.value)}
              />
            </Field>
            <button disabled={leaving.length === 0}>Detach</button>
          </div>
        </form>
      )}
      <div class="chips">
        {neighbours.map((other) => (
          <Chip key={other.name} onClick={() => give(`join ${other.name}`, ships[0])}>
            Join {other.name}
          </Chip>
        ))}
      </div>
    </details>
  );
}
