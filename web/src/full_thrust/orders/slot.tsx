// A slot is something that a unit can use once, such as its move or a mount. These controls show a
// slot's offers, and fill in the blanks of the one that is taken.
import { Chip, Row, Stepper } from '../../ui/controls';
import type { Offer, Order } from '../advice';
import type { Place } from '../view';
import { type Blanks, filled, type Taken, takenAmong } from './blanks';
import type { DraftEditor } from './draft_editor';
import { Fallbacks } from './fallbacks';
import { Menu } from './menu';

export interface Slot {
  offers: Offer[];
  order?: Order;
  taken?: Taken;
  warnings: string[];
  /** The offer that a tap on the map would place. */
  aimed?: Offer;
  /** The ships that an order to fire could fall back on. */
  enemies: () => string[];
  allows: (offer: Offer, blanks: Blanks) => boolean;
  take: (offer: Offer, blanks?: Blanks) => void;
  clear: () => void;
}

export function slotOf(editor: DraftEditor, unit: string, name: string, all: Offer[]): Slot {
  const offers = all.filter(({ slot }) => slot === name);
  const order = editor.orderIn(unit, name);
  const taken = takenAmong(offers, order);
  return {
    offers,
    order,
    taken,
    warnings: order ? editor.warningsOf(order) : [],
    aimed: taken?.point ? taken.offer : offers.find(({ zone }) => zone),
    enemies: () => all.find(({ list }) => list?.between.includes('else'))?.list?.choices
      .filter((choice) => choice !== 'nearest') ?? [],
    allows: (offer, blanks) => editor.allows(unit, name, filled(offer, { ...taken, ...blanks })),
    take(offer, blanks) {
      // A counter stays where it was dropped while its load is changed.
      const kept = offer === taken?.offer ? taken : { point: taken?.point };
      const moved = filled(offer, { ...kept, ...blanks });
      const stays = blanks || editor.allows(unit, name, moved);
      editor.fill(unit, name, stays ? moved : filled(offer, {}));
    },
    clear: () => editor.fill(unit, name),
  };
}

const MOST_CHOICES = 12;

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
  // The last choice may be "nearest", which should always be shown.
  const shown = new Set([...choices.slice(0, MOST_CHOICES - 1), ...choices.slice(-1), ...list]);
  const isFull = most > 1 && list.length >= most;
  const rest = isFull ? [] : choices.filter((choice) => !shown.has(choice));
  return (
    <div class="chips ft-choices" role="group" aria-label={offer.label}>
      <span class="faint">{offer.label}:</span>
      {[...shown].map((choice) => (
        <Chip
          key={choice}
          pressed={list.includes(choice)}
          disabled={isFull && !list.includes(choice)}
          onClick={() => toggle(choice)}
        >
          {ranked && list.includes(choice) && `${list.indexOf(choice) + 1}. `}{choice}
        </Chip>
      ))}
      <Menu label="Others" choices={rest} onChoose={toggle} />
    </div>
  );
}

/** Fields for a point's coordinates, for keyboard users and for exact placing. */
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
          Catches {ship} on {caught} of {moves} moves
        </li>
      ))}
    </ul>
  );
}

// With more offers than this, the unusual ones go into a menu.
const MOST_CHIPS = 6;

/** Usual offers stay as buttons. The rest are one to a mount, target or system, so may be many. */
const isUsual = ({ zone, slot }: Offer) => zone !== undefined || !slot.includes(' ');

function Offers({ slots, menu }: SlotsProps) {
  const all = slots.flatMap((slot) =>
    slot.offers.map((offer) => ({ slot, offer, isTaken: offer === slot.taken?.offer })));
  const others = all.filter(({ offer, isTaken }) =>
    menu && all.length > MOST_CHIPS && !isUsual(offer) && !isTaken);
  const labelled = (label: string) => others.find(({ offer }) => offer.label === label);
  return (
    <div class="chips">
      {all.filter((each) => !others.includes(each)).map(({ slot, offer, isTaken }) => (
        <Chip
          key={offer.order}
          pressed={isTaken}
          onClick={() => isTaken ? slot.clear() : slot.take(offer)}
        >
          {offer.label}
        </Chip>
      ))}
      <Menu
        label={menu ?? ''}
        choices={others.map(({ offer }) => offer.label)}
        onChoose={(label) => {
          const chosen = labelled(label);
          chosen?.slot.take(chosen.offer);
        }}
      />
    </div>
  );
}

// What an amount counts, by its order's verb, where the offer's label does not say.
const AMOUNTS: Record<string, (offer: Offer) => string> = {
  lay: () => 'mu along its path',
  board: () => 'Boarding factors',
  repair: ({ slot }) => `Parties to ${slot}`,
};

function SlotBlanks({ slot }: { slot: Slot }) {
  const { taken, order } = slot;
  if (!taken) {
    return order
      ? <Row label={order.line}><Chip onClick={slot.clear}>Take back</Chip></Row>
      : null;
  }
  const { offer, amount, point, fallbacks } = taken;
  const label = AMOUNTS[offer.order.split(' ')[0] ?? '']?.(offer) ?? offer.label;
  return (
    <>
      {slot.warnings.map((warning) => <p key={warning} class="warning">{warning}</p>)}
      <Choices slot={slot} taken={taken} />
      {fallbacks && (
        <Fallbacks
          first="its target"
          chosen={fallbacks}
          targets={slot.enemies()}
          allows={(chosen) => slot.allows(offer, { fallbacks: chosen })}
          onChange={(chosen) => slot.take(offer, { fallbacks: chosen })}
        />
      )}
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

interface SlotsProps {
  slots: Slot[];
  heading?: string;
  /** What to call the offers that do not fit as buttons. Without it, all are buttons. */
  menu?: string;
}

/** Several slots' offers in one row. */
export function Slots({ slots, heading, menu }: SlotsProps) {
  if (slots.every(({ offers, order }) => offers.length === 0 && !order)) return null;
  return (
    <>
      {heading && <h3>{heading}</h3>}
      <Offers slots={slots} menu={menu} />
      {slots.map((slot, index) => <SlotBlanks key={index} slot={slot} />)}
    </>
  );
}
