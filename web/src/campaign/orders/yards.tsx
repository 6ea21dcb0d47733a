// Bases, what they are building, and what they could.
import { useState } from 'preact/hooks';
import { counted } from '../../core/words';
import { Diagram, Key } from '../../full_thrust/records/records';
import { Chip } from '../../ui/controls';
import { Confirmed, Field, Folded } from '../../ui/components';
import { useAdvice } from '../advice';
import type { Affairs, Design } from '../view';
import type { Desk } from './draft_editor';
import { Given } from './given';
import { OwnDesigns } from './own_designs';

function DesignSheet({ desk, design }: { desk: Desk; design: Design }) {
  const drawn = useAdvice(desk, 'design', { design: design.name });
  return <><Diagram {...drawn} /><Key {...drawn} /></>;
}

function Slip({ desk, build }: { desk: Desk; build: Affairs['builds'][number] }) {
  const { name, design, at, ready } = build;
  const fresh = desk.orders.find(({ line }) => line === `${at}: build ${design} as ${name}`);
  return (
    <li class="row">
      <span>
        <b>{name}</b> <span class="faint">{design} class, at {at}, finished in week {ready}</span>
      </span>
      {fresh && (
        <button type="button" aria-label={`Undo ${name}`} onClick={() => desk.remove(fresh)}>
          Undo
        </button>
      )}
      {!fresh && desk.isOpen && (
        <Confirmed
          label="Cancel"
          question="Work done is not repaid."
          onConfirm={() => desk.add(`${at}: cancel ${name}`)}
        />
      )}
    </li>
  );
}

interface Props {
  desk: Desk;
  /** The one that the player last pointed at. */
  base?: string;
  onBase: (base: string) => void;
}

export function Yards({ desk, base: wished, onBase }: Props) {
  const { view, plan } = desk;
  const [name, setName] = useState('');
  const bases = view.systems.filter(({ base, owner }) => base && owner === view.seat)
    .map((system) => system.name);
  const base = bases.find((each) => each === wished) ?? bases[0];
  const build = (design: Design) =>
    desk.add(`${base}: build ${design.name}${name.trim() && ` as ${name}`}`) && setName('');
  return (
    <>
      {plan.builds.length === 0 && <p class="faint">Nothing is being built.</p>}
      <ol class="war-queue" aria-label="Build queue">
        {plan.builds.map((each) => <Slip key={each.name} desk={desk} build={each} />)}
      </ol>
      <Given desk={desk} kinds={['cancel', 'design']} />
      <h3>{!base ? 'You hold no base' : desk.isOpen ? `Build at ${base}` : 'Designs'}</h3>
      {desk.isOpen && bases.length > 1 && (
        <div class="chips" role="group" aria-label="Base">
          {bases.map((each) => (
            <Chip key={each} pressed={each === base} onClick={() => onBase(each)}>{each}</Chip>
          ))}
        </div>
      )}
      {desk.isOpen && base && (
        <Field label="The next ship’s name, if you like">
          <input
            value={name}
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </Field>
      )}
      <ul class="wares">
        {plan.designs.map((design) => (
          <li key={design.name}>
            <Folded
              summary={(
                <>
                  <b>{design.name}</b> {design.cost} points, {counted(design.weeks, 'week')},
                  MASS&nbsp;{design.mass}
                </>
              )}
            >
              <DesignSheet desk={desk} design={design} />
            </Folded>
            {desk.isOpen && base && (
              <button
                type="button"
                aria-label={`Build ${design.name}`}
                disabled={design.cost > (plan.treasury ?? 0)}
                onClick={() => build(design)}
              >
                Build
              </button>
            )}
          </li>
        ))}
      </ul>
      {desk.isOpen && <Folded summary="Add a design of my own"><OwnDesigns desk={desk} /></Folded>}
    </>
  );
}
