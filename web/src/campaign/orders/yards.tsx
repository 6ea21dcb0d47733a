// The Yards section: the build queue, and the designs that a base could build.
import { useState } from 'preact/hooks';
import { counted } from '../../core/words';
import { Diagram, Key } from '../../full_thrust/records/records';
import { ConfirmButton, Field, LazyDetails } from '../../ui/components';
import { Chip } from '../../ui/controls';
import { useAdvice } from '../advice';
import type { Affairs, Design } from '../view';
import type { DraftEditor } from './draft_editor';
import { GivenOrders } from './given';
import { OwnDesigns } from './own_designs';

function DesignSheet({ editor, design }: { editor: DraftEditor; design: Design }) {
  const drawn = useAdvice(editor, 'design', { design: design.name });
  return <><Diagram {...drawn} /><Key {...drawn} /></>;
}

function BuildRow({ editor, build }: { editor: DraftEditor; build: Affairs['builds'][number] }) {
  const { name, design, at, ready } = build;
  const fresh = editor.orders.find(({ line }) => line === `${at}: build ${design} as ${name}`);
  return (
    <li class="row">
      <span>
        <b>{name}</b> <span class="faint">{design} class, at {at}, finished in week {ready}</span>
      </span>
      {fresh && (
        <button type="button" aria-label={`Undo ${name}`} onClick={() => editor.remove(fresh)}>
          Undo
        </button>
      )}
      {!fresh && editor.isOpen && (
        <ConfirmButton
          label="Cancel"
          question="Work done is not repaid."
          onConfirm={() => editor.add(`${at}: cancel ${name}`)}
        />
      )}
    </li>
  );
}

interface Props {
  editor: DraftEditor;
  /** The base that the player last tapped. */
  base?: string;
  onBase: (base: string) => void;
}

export function Yards({ editor, base: preferred, onBase }: Props) {
  const { view, plan } = editor;
  const [name, setName] = useState('');
  const bases = view.systems.filter(({ base, owner }) => base && owner === view.seat)
    .map((system) => system.name);
  const base = bases.find((each) => each === preferred) ?? bases[0];
  const build = (design: Design) =>
    editor.add(`${base}: build ${design.name}${name.trim() && ` as ${name}`}`) && setName('');
  return (
    <>
      {plan.builds.length === 0 && <p class="faint">Nothing is being built.</p>}
      <ol class="war-queue" aria-label="Build queue">
        {plan.builds.map((each) => <BuildRow key={each.name} editor={editor} build={each} />)}
      </ol>
      <GivenOrders editor={editor} kinds={['cancel', 'design']} />
      <h3>{!base ? 'You hold no base' : editor.isOpen ? `Build at ${base}` : 'Designs'}</h3>
      {editor.isOpen && bases.length > 1 && (
        <div class="chips" role="group" aria-label="Base">
          {bases.map((each) => (
            <Chip key={each} pressed={each === base} onClick={() => onBase(each)}>{each}</Chip>
          ))}
        </div>
      )}
      {editor.isOpen && base && (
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
            <LazyDetails
              summary={(
                <>
                  <b>{design.name}</b> {design.cost} points, {counted(design.weeks, 'week')},
                  MASS&nbsp;{design.mass}
                </>
              )}
            >
              <DesignSheet editor={editor} design={design} />
            </LazyDetails>
            {editor.isOpen && base && (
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
      {editor.isOpen && (
        <LazyDetails summary="Add a design of my own"><OwnDesigns editor={editor} /></LazyDetails>
      )}
    </>
  );
}
