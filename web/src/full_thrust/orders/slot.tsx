// The offers for one of a unit's slots, and the blanks of the one that is taken.
import { Chip, Row, Stepper } from '../../ui/controls';
import type { Offer, Order } from '../advice';
import type { Place } from '../view';
import { type Blanks, filled, type Taken, takenAmong } from './blanks';
import type { Desk } from './desk';

export interface Slot {
  offers: Offer[];
  order?: Order;
  taken?: Taken;
  /** The offer that a tap on the chart would place. */
  aimed?: Offer;
  take: (offer: Offer, blanks?: Blanks) => void;
  clear: () => void;
}

export function slotOf(desk: Desk, unit: string, name: string, all: Offer[]): Slot {
  const offers = all.filter(({ slot }) => slot === name);
  const order = desk.orderIn(unit, name);
  const taken = takenAmong(offers, order);
  return {
    offers,
    order,
    taken,
    aimed: taken?.point ? taken.offer : offers.find(({ zone }) => zone),
    take(offer, blanks) {
      // A counter stays where it was dropped while its load is changed.
      const kept = offer === taken?.offer ? taken : { point: taken?.point };
      const moved = filled(offer, { ...kept, ...blanks });
      const stays = blanks || desk.allows(unit, name, moved);
      desk.fill(unit, name, stays ? moved : filled(offer, {}));
    },
    clear: () => desk.fill(unit, name),
  };
}

function Choices({ slot, taken }: { slot: Slot; taken: Taken }) {
  const { offer, list = [] } = taken;
  if (!offer.list) return null;
  const { choices, most, between } = offer.list;
  const ranked = between.includes('else') && list.length > 1;
  const toggle = (choice: string) => {
    const others = most === 1 ? [] : list.filter((each) => each !== choice);
    const next = list.includes(choice) ? others : [...others, choice];
    if (next.length > 0) slot.take(offer, { list: next });
    else slot.clear();
  };
  return (
    <div class="chips ft-choices" role="group" aria-label={offer.label}>
      <span class="faint">{offer.label}:</span>
      {[...new Set([...choices, ...list])].map((choice) => (
        <Chip
          key={choice}
          pressed={list.includes(choice)}
          disabled={most > 1 && list.length >= most && !list.includes(choice)}
          onClick={() => toggle(choice)}
        >
          {ranked && list.includes(choice) && `${list.indexOf(choice) + 1}. `}{choice}
        </Chip>
      ))}
    </div>
  );
}

/** For a keyboard, and for those who want it exact. */
function PointFields({ point, onChange }: { point: Place; onChange: (point: Place) => void }) {
  const field = (axis: 'x' | 'y') => (
    <input
      type="number"
      step="any"
      aria-label={axis}
      value={point[axis]}
      onChange={({ currentTarget: { valueAsNumber } }) =>
        Number.isFinite(valueAsNumber) && onChange({ ...point, [axis]: valueAsNumber })}
    />
  );
  return <Row label="Point"><span class="ft-point">{field('x')}{field('y')}</span></Row>;
}

const MOST_CATCHES = 5;

function Catches({ catches }: Pick<Order, 'catches'>) {
  if (!catches) return null;
  if (catches.length === 0) return <p class="warning">No enemy can end its move in reach of it.</p>;
  const likeliest = [...catches].sort((a, b) => b.caught / b.moves - a.caught / a.moves);
  return (
    <ul class="ft-catches">
      {likeliest.slice(0, MOST_CATCHES).map(({ ship, caught, moves }) => (
        <li key={ship}>
          <progress value={caught} max={moves} aria-hidden="true" />
          Catches {ship} on {caught} of its {moves} moves
        </li>
      ))}
    </ul>
  );
}

// With friends and sites about, a transmitter has more uses than would fit as buttons.
const MOST_CHIPS = 6;

function OtherOffers({ slot, offers }: { slot: Slot; offers: Offer[] }) {
  const choose = (label: string) => {
    const offer = offers.find((each) => each.label === label);
    if (offer) slot.take(offer);
    else slot.clear();
  };
  return (
    <select
      aria-label="Other uses"
      value={offers.find((offer) => offer === slot.taken?.offer)?.label ?? ''}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">Other uses…</option>
      {offers.map(({ label }) => <option key={label}>{label}</option>)}
    </select>
  );
}

function SlotOffers({ slot }: { slot: Slot }) {
  const others = slot.offers.length > MOST_CHIPS ? slot.offers.filter(({ zone }) => !zone) : [];
  return (
    <>
      {slot.offers.filter((offer) => !others.includes(offer)).map((offer) => (
        <Chip
          key={offer.order}
          pressed={offer === slot.taken?.offer}
          onClick={() => offer === slot.taken?.offer ? slot.clear() : slot.take(offer)}
        >
          {offer.label}
        </Chip>
      ))}
      {others.length > 0 && <OtherOffers slot={slot} offers={others} />}
    </>
  );
}

function SlotBlanks({ slot }: { slot: Slot }) {
  const { taken, order } = slot;
  if (!taken) {
    return order
      ? <Row label={order.line}><Chip onClick={slot.clear}>Take back</Chip></Row>
      : null;
  }
  const { offer, amount, point } = taken;
  const label = offer.order.includes('after') ? 'mu along its path' : offer.label;
  return (
    <>
      <Choices slot={slot} taken={taken} />
      {offer.amount && amount !== undefined && (
        <Row label={label}>
          <Stepper
            label={label}
            value={amount}
            {...offer.amount}
            onChange={(value) => slot.take(offer, { amount: value })}
          />
        </Row>
      )}
      <Catches catches={order?.catches} />
      {point && <PointFields point={point} onChange={(to) => slot.take(offer, { point: to })} />}
    </>
  );
}

/** Several slots' offers in one row, under an optional heading. */
export function Slots({ heading, slots }: { heading?: string; slots: Slot[] }) {
  if (slots.every(({ offers, order }) => offers.length === 0 && !order)) return null;
  return (
    <>
      {heading && <h3>{heading}</h3>}
      <div class="chips">{slots.map((slot, index) => <SlotOffers key={index} slot={slot} />)}</div>
      {slots.map((slot, index) => <SlotBlanks key={index} slot={slot} />)}
    </>
  );
}
