// One ship of a task force: its record sheet, its repairs, and scuttling it.
import { ConfirmButton, LazyDetails } from '../../ui/components';
import { Chip } from '../../ui/controls';
import { toggled } from '../../ui/lists';
import { useAdvice } from '../advice';
import { ShipSheet } from '../records/sheet';
import type { Ship } from '../view';
import type { DraftEditor } from './draft_editor';

interface Props {
  editor: DraftEditor;
  seat: string;
  ship: Ship;
}

const brokenOn = ({ systems }: Ship) =>
  systems.filter(({ status }) => status === 'damaged' || status === 'knocked-out');

function Repairs({ editor, ship }: Props) {
  const broken = brokenOn(ship).map(({ id }) => id);
  if (broken.length === 0) return null;
  const ranked = ship.repairs.filter((id) => broken.includes(id));
  const toggle = (id: string) =>
    editor.set('repair', ship.name, `${ship.name}: repair ${toggled(ranked, id).join(' ')}`);
  return (
    <>
      <p class="faint">Tap systems in the order that you want them repaired.</p>
      <div class="chips" role="group" aria-label={`Repairs to ${ship.name}`}>
        {broken.map((id) => (
          <Chip key={id} pressed={ranked.includes(id)} onClick={() => toggle(id)}>
            {ranked.includes(id) && `${ranked.indexOf(id) + 1}. `}{id}
          </Chip>
        ))}
      </div>
    </>
  );
}

function Opened(props: Props) {
  const { editor, seat, ship } = props;
  const { sheets } = useAdvice({ view: editor.view, advise: editor.advise }, 'sheets');
  const sheet = sheets.find((each) => each.seat === seat && each.ship === ship.name);
  return (
    <>
      {editor.isOpen && <Repairs {...props} />}
      {sheet && <ShipSheet ship={ship} sheet={sheet} />}
      {editor.isOpen && (
        <ConfirmButton
          label="Scuttle"
          question={`Destroy ${ship.name}?`}
          onConfirm={() => editor.add(`${ship.name}: scuttle`)}
        />
      )}
    </>
  );
}

export function ShipLine(props: Props) {
  const { name, hull, design, can_jump: canJump, armed } = props.ship;
  const { length: broken } = brokenOn(props.ship);
  const troubles = [broken > 0 && `${broken} to repair`, !canJump && 'no FTL', !armed && 'unarmed'];
  return (
    <LazyDetails
      class="war-ship"
      summary={(
        <>
          <b>{name}</b> {design.name} class,{' '}
          <span class={hull < design.hull ? 'warning' : ''}>hull {hull}/{design.hull}</span>
          <span class="warning">{troubles.map((trouble) => trouble && `, ${trouble}`)}</span>
        </>
      )}
    >
      <Opened {...props} />
    </LazyDetails>
  );
}
