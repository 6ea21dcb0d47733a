// Building one order from menus, with its text in sight all the while.
import { useEffect, useRef } from 'preact/hooks';
import { Chip } from '../../ui/controls';
import type { PlotAdvice } from '../advice';
import { Menu } from './menu';
import { type Sketch, sketchText } from './templates';
import { TimingMenus } from './timing';
import { type Ship, weaponTitle } from '../view';
import { capitalised } from '../words';

const TARGET_TITLES: Record<string, string> = {
  '': 'any enemy',
  'nearest': 'the nearest ship',
  'plasma': 'the nearest plasma',
  'weasel': 'the nearest weasel',
};

interface Props {
  ship: Ship;
  advice: PlotAdvice;
  sketch: Sketch;
  now: number;
  /** Why the rules would refuse that line, if they would. */
  faultIn: (line: string) => string | undefined;
  onChange: (sketch?: Sketch) => void;
  onAdd: (line: string) => void;
}

function WeaponChips({ ship, sketch, onChange }: Props) {
  const { recipe, weapons } = sketch;
  const toggle = (id: string) =>
    onChange({
      ...sketch,
      weapons: weapons.includes(id) ? weapons.filter((other) => other !== id) : [...weapons, id],
    });
  return (
    <div class="chips sf-weapons" role="group" aria-label="Weapons">
      {ship.weapons
        .filter(({ id }) => recipe.weapons?.includes(id))
        .map(({ id, type, arcs }) => (
          <Chip pressed={weapons.includes(id)} onClick={() => toggle(id)}>
            <b>{id}</b>{' '}
            <small>
              {weaponTitle(type)} {arcs}
            </small>
          </Chip>
        ))}
    </div>
  );
}

function ReserveMenus({ advice: { reserves }, sketch, onChange }: Props) {
  if (!sketch.reserve) return null;
  const { to, amount } = sketch.reserve;
  const amountsFor = (use: string) => reserves.find((each) => each.to === use)?.amounts ?? [];
  const set = (use: string, power = 1) =>
    onChange({ ...sketch, reserve: { to: use, amount: power } });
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
  const { ship, advice, sketch, now, faultIn, onChange, onAdd } = props;
  const { recipe, timing } = sketch;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [recipe.title]);
  const line = `${ship.name}: ${sketchText(sketch, advice)}`;
  const isAgainst = recipe.link === 'against';
  const fault = recipe.weapons && sketch.weapons.length === 0 ? 'choose a weapon' : faultIn(line);
  return (
    <section class="card sf-builder" aria-label={recipe.title} tabindex={-1} ref={card}>
      <h3>{recipe.title}</h3>
      {recipe.weapons && <WeaponChips {...props} />}
      <ReserveMenus {...props} />
      {recipe.targets && (!isAgainst || timing?.conditions.length !== 0) && (
        <Menu
          label={isAgainst ? 'Watching' : 'Target'}
          value={sketch.target ?? ''}
          items={isAgainst ? ['', ...recipe.targets] : recipe.targets}
          titleOf={(name) => TARGET_TITLES[name] ?? name}
          onChange={(target) => onChange({ ...sketch, target })}
        />
      )}
      {timing && (
        <TimingMenus
          timing={timing}
          tests={advice.tests}
          now={now}
          onChange={(changed) => onChange({ ...sketch, timing: changed })}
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
