// The other seats: truces, war and gifts.
import { Emblem, sideOf } from '../../map/pieces';
import { Field } from '../../ui/components';
import { Chip } from '../../ui/controls';
import { fieldOf } from '../../ui/hooks';
import type { Seat } from '../view';
import type { DraftEditor } from './draft_editor';
import { GivenOrders } from './given';

/** How things stand with another seat, and the one order that would change that. */
function termsWith({ view, before }: DraftEditor, { name, team, out }: Seat) {
  if (out) return { terms: 'out of the war' };
  if (!view.seat || name === view.seat) return { terms: team === name ? '' : `plays for ${team}` };
  if (team === view.seats.find((seat) => seat.name === view.seat)?.team) {
    return { terms: 'on your side' };
  }
  if (before.truces.includes(name)) return { terms: 'truce', verb: 'war', label: 'Declare war' };
  if (before.truce_offers_made.includes(name)) {
    return { terms: 'at war; you have offered a truce', verb: 'war', label: 'Withdraw the offer' };
  }
  return before.truce_offers_received.includes(name)
    ? { terms: 'at war; offers you a truce', verb: 'truce', label: 'Accept the truce' }
    : { terms: 'at war', verb: 'truce', label: 'Offer a truce' };
}

function Neighbour({ editor, seat }: { editor: DraftEditor; seat: Seat }) {
  const { name } = seat;
  const { terms, verb, label } = termsWith(editor, seat);
  const given = editor.orders.find(({ kind, subject }) => kind === 'truce' && subject === name);
  const line = `${verb} ${name}`;
  const isPressed = given?.line === line;
  const toggle = () => (isPressed ? editor.remove(given) : editor.set('truce', name, line));
  return (
    <li class="row" aria-label={name}>
      <span>
        <Emblem side={sideOf(editor.view.seats, name)} /> <b>{name}</b>{' '}
        <span class="faint">
          {[terms, seat.in_battle && 'in battle now'].filter(Boolean).join('; ')}
        </span>
      </span>
      {editor.isOpen && verb && <Chip pressed={isPressed} onClick={toggle}>{label}</Chip>}
    </li>
  );
}

export function Treaties({ editor }: { editor: DraftEditor }) {
  const others = editor.view.seats.filter(({ name }) => name !== editor.view.seat);
  const give = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [seat, points] = ['seat', 'points'].map((name) => fieldOf(new FormData(form), name));
    if (editor.add(`give ${seat} ${points}`)) form.reset();
  };
  return (
    <>
      <ul class="seats">
        {others.map((seat) => <Neighbour key={seat.name} editor={editor} seat={seat} />)}
      </ul>
      {editor.isOpen && (
        <p class="faint">A truce needs both sides to ask for it. War takes a week’s notice.</p>
      )}
      {editor.isOpen && (
        <form class="inline war-gift" onSubmit={give}>
          <Field label="A gift of points">
            <input name="points" type="number" min={1} inputmode="numeric" required />
          </Field>
          <Field label="To">
            <select name="seat">
              {others.map(({ name, out }) => out || <option key={name}>{name}</option>)}
            </select>
          </Field>
          <button>Give</button>
        </form>
      )}
      <GivenOrders editor={editor} kinds={['give']} />
    </>
  );
}
