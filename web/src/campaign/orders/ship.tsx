// One ship of a force: its record sheet, its repairs and its end.
import { Chip } from '../../ui/controls';
import { Confirmed, Folded } from '../../ui/components';
import { useAdvice } from '../advice';
import { ShipSheet } from '../records/sheet';
import type { Ship } from '../view';
import type { Desk } from './draft_editor';

interface Props {
  desk: Desk;
  seat: string;
  ship: Ship;
}

const brokenOn = ({ systems }: Ship) =>
  systems.filter(({ status }) => status === 'damaged' || status === 'knocked-out');

function Repairs({ desk, ship }: Props) {
  const broken = brokenOn(ship).map(({ id }) => id);
  if (broken.length === 0) return null;
  const ranked = ship.repairs.filter((id) => broken.includes(id));
  const toggle = (id: string) => {
    const ids = ranked.includes(id) ? ranked.filter((other) => other !== id) : [...ranked, id];
    desk.set('repair', ship.name, `${ship.name}: repair ${ids.join(' ')}`);
  };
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
  const { desk, seat, ship } = props;
  const { sheets } = useAdvice({ view: desk.view, advise: desk.advise }, 'sheets');
  const sheet = sheets.find((each) => each.seat === seat && each.ship === ship.name);
  return (
    <>
      {desk.isOpen && <Repairs {...props} />}
      {sheet && <ShipSheet ship={ship} sheet={sheet} />}
      {desk.isOpen && (
        <Confirmed
          label="Scuttle"
          question={`Destroy ${ship.name}?`}
          onConfirm={() => desk.add(`${ship.name}: scuttle`)}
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
    <Folded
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
    </Folded>
  );
}
