// The form that builds one order from menus, and shows its text as it changes.
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../core/words';
import { Chip } from '../../ui/controls';
import { toggled } from '../../ui/lists';
import type { PlotAdvice } from '../advice';
import type { Ship } from '../view';
import { WEAPONS } from '../weapons';
import { Menu } from './menu';
import { orderText, type PendingOrder } from './templates';
import { TimingMenus } from './timing';

const TARGET_TITLES: Record<string, string> = {
  '': 'any enemy',
  'nearest': 'the nearest ship',
  'plasma': 'the nearest plasma',
  'weasel': 'the nearest weasel',
};

interface Props {
  ship: Ship;
  advice: PlotAdvice;
  pending: PendingOrder;
  now: number;
  /** Why the rules would refuse that line, if they would. */
  faultIn: (line: string) => string | undefined;
  onChange: (pending?: PendingOrder) => void;
  onAdd: (line: string) => void;
}

function WeaponChips({ ship, pending, onChange }: Props) {
  const { template, weapons } = pending;
  const toggle = (id: string) => onChange({ ...pending, weapons: toggled(weapons, id) });
  return (
    <div class="chips sf-weapons" role="group" aria-label="Weapons">
      {ship.weapons
        .filter(({ id }) => template.weapons?.includes(id))
        .map(({ id, type, arcs }) => (
          <Chip pressed={weapons.includes(id)} onClick={() => toggle(id)}>
            <b>{id}</b>{' '}
            <small>
              {WEAPONS[type].title} {arcs}
            </small>
          </Chip>
        ))}
    </div>
  );
}

function ReserveMenus({ advice: { reserves }, pending, onChange }: Props) {
  if (!pending.reserve) return null;
  const { to, amount } = pending.reserve;
  const amountsFor = (use: string) => reserves.find((each) => each.to === use)?.amounts ?? [];
  const set = (use: string, power = 1) =>
    onChange({ ...pending, reserve: { to: use, amount: power } });
  return (
    <>
      <Menu
        label="Spend on"
        value={to}
        items={reserves.map((each) => each.to)}
        onChange={(use) => set(use, amountsFor(use)[0])}
      />
      <Menu
        label="Power"
        value={amount}
        items={amountsFor(to)}
        onChange={(power) => set(to, power)}
      />
    </>
  );
}

export function OrderBuilder(props: Props) {
  const { ship, advice, pending, now, faultIn, onChange, onAdd } = props;
  const { template, timing } = pending;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [template.title]);
  const line = `${ship.name}: ${orderText(pending, advice)}`;
  const isAgainst = template.link === 'against';
  const lacksWeapon = template.weapons && pending.weapons.length === 0;
  const fault = lacksWeapon ? 'choose a weapon' : faultIn(line);
  return (
    <section class="card sf-builder" aria-label={template.title} tabindex={-1} ref={card}>
      <h3>{template.title}</h3>
      {template.weapons && <WeaponChips {...props} />}
      <ReserveMenus {...props} />
      {template.targets && (!isAgainst || timing?.conditions.length !== 0) && (
        <Menu
          label={isAgainst ? 'Watching' : 'Target'}
          value={pending.target ?? ''}
          items={isAgainst ? ['', ...template.targets] : template.targets}
          titleOf={(name) => TARGET_TITLES[name] ?? name}
          onChange={(target) => onChange({ ...pending, target })}
        />
      )}
      {timing && (
        <TimingMenus
          timing={timing}
          tests={advice.tests}
          now={now}
          onChange={(changed) => onChange({ ...pending, timing: changed })}
        />
      )}
      <p aria-live="polite">
        <code>{line}</code>
        {fault && <span class="fault">{capitalised(fault)}.</span>}
      </p>
      <div class="chips sf-adding">
        <button type="button" class="primary" disabled={Boolean(fault)} onClick={() => onAdd(line)}>
          Add order
        </button>
        <button type="button" class="quiet" onClick={() => onChange()}>
          Cancel
        </button>
        <small class="faint">Not added yet</small>
      </div>
    </section>
  );
}
