// What bears on each target, the odds, and which guns are aimed where.
import { Emblem, sideOf } from '../../map/pieces';
import { Chip } from '../../ui/controls';
import { type Answers, type Gun, type Shot, type Target, useAdvice } from '../advice';
import type { Ship } from '../view';
import type { DraftEditor } from './draft_editor';
import { Fallbacks, fallbacksIn, withFallbacks, withoutFallbacks } from './fallbacks';

interface GunsProps {
  editor: DraftEditor;
  ship: Ship;
}

const shotsOf = ({ editor, ship }: GunsProps) =>
  editor.units.find(({ name }) => name === ship.name)?.shots ?? [];

const markOf = ({ target, system }: Shot) => system ? `${target} ${system}` : target;
const marksOf = (shots: Shot[]) => [...new Set(shots.map(markOf))];

function fallbacksOf({ editor, ship }: GunsProps, mark: string): string[] {
  const order = editor.orders.find(({ unit, slot, line }) =>
    unit === ship.name && slot === 'fire' && withoutFallbacks(line).endsWith(` at ${mark}`));
  return order ? fallbacksIn(order.line) : ['nearest'];
}

function ordersFor(shots: Shot[], fallbacksFor: (mark: string) => string[] = () => []): string[] {
  return marksOf(shots).map((mark) => {
    const mounts = shots.filter((shot) => markOf(shot) === mark).map(({ mount }) => mount);
    return withFallbacks(`fire ${mounts.join(' ')} at ${mark}`, fallbacksFor(mark));
  });
}

// Checked with no fallback targets, which would hide a shortage of fire controls.
const isPossible = ({ editor, ship }: GunsProps, shots: Shot[]) =>
  editor.allows(ship.name, 'fire', ...ordersFor(shots));

function aim(props: GunsProps, shots: Shot[]): void {
  const { editor, ship } = props;
  const fallbacksFor = (mark: string) => fallbacksOf(props, mark);
  const orders = ordersFor(shots, isPossible(props, shots) ? fallbacksFor : undefined);
  editor.fill(ship.name, 'fire', ...orders.length > 0 ? orders : ['hold fire']);
}

const without = (shots: Shot[], mounts: string[]) =>
  shots.filter(({ mount }) => !mounts.includes(mount));

/**
 * Aims all the guns that fire controls allow. One-shot weapons are kept unless nothing else bears.
 */
function aimAll(props: GunsProps, { name, guns }: Target): void {
  const reusable = guns.filter((gun) => !gun.one_shot);
  const wanted = (reusable.length > 0 ? reusable : guns)
    .map(({ id }) => ({ mount: id, target: name }));
  const others = without(shotsOf(props), wanted.map(({ mount }) => mount));
  const needles = guns.filter((gun) => gun.systems).map(({ id }) => id);
  const plans = [[...others, ...wanted], wanted, without(wanted, needles)];
  aim(props, plans.find((shots) => isPossible(props, shots)) ?? wanted);
}

/** Aims every gun at a ship that was tapped. Returns false if nothing bears on it. */
export function aimAllAt(props: GunsProps, name: string): boolean {
  const { editor, ship } = props;
  const target = editor.advise<Answers['guns']>({ ask: 'guns', unit: ship.name }, editor.text)
    .targets.find((each) => each.name === name);
  if (target) aimAll(props, target);
  return target !== undefined;
}

function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance > 0.995 && chance < 1 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

const gunText = ({ dice, needs }: Gun) =>
  needs ? `${needs}+` : dice === 1 ? '1 die' : `${dice} dice`;

function TargetCard({ target, ...props }: GunsProps & { target: Target }) {
  const { view } = props.editor;
  const { name, range, guns, odds } = target;
  const enemy = view.ships.find((each) => each.name === name);
  const shots = shotsOf(props);
  const shotOf = (gun: Gun) => shots.find((shot) => shot.mount === gun.id && shot.target === name);
  const engaged = guns.some(shotOf);
  const aimGun = ({ id }: Gun, system?: string) =>
    aim(props, [...without(shots, [id]), { mount: id, target: name, system }]);
  return (
    <div class="ft-target" role="group" aria-label={name}>
      <div class="row">
        <span>
          <Emblem side={sideOf(view.seats, enemy?.seat ?? null)} /> <b>{name}</b>{' '}
          <span class="faint">{range.toFixed(1)} mu · hull {enemy?.hull}</span>
        </span>
        <Chip onClick={() => aimAll(props, target)}>Fire all</Chip>
      </div>
      <div class="chips">
        {guns.map((gun) => (
          <Chip
            key={gun.id}
            pressed={shotOf(gun) !== undefined}
            onClick={() => shotOf(gun) ? aim(props, without(shots, [gun.id])) : aimGun(gun)}
          >
            {gun.id} <small>· {gunText(gun)}{gun.one_shot && ', once'}</small>
          </Chip>
        ))}
      </div>
      {guns.filter((gun) => gun.systems && shotOf(gun)).map((gun) => (
        <label key={gun.id} class="row">
          {gun.id} aims at its
          <select
            value={shotOf(gun)?.system}
            onChange={(event) => aimGun(gun, event.currentTarget.value)}
          >
            {gun.systems?.map((system) => <option key={system}>{system}</option>)}
          </select>
        </label>
      ))}
      <p class="faint">
        {engaged ? 'As aimed' : 'With all that bear'}: <b>{odds.damage.toFixed(1)}</b> damage on
        average, <b>{percent(odds.hull)}</b> to reach the hull, <b>{percent(odds.kill)}</b> to
        destroy.
      </p>
    </div>
  );
}

function EachFallback({ targets, ...props }: GunsProps & { targets: Target[] }) {
  const { editor, ship } = props;
  const shots = shotsOf(props);
  const marks = marksOf(shots);
  return marks.map((mark) => {
    const orders = (chosen: string[]) =>
      ordersFor(shots, (each) => each === mark ? chosen : fallbacksOf(props, each));
    return (
      <Fallbacks
        key={mark}
        first={marks.length > 1 ? mark : 'its target'}
        chosen={fallbacksOf(props, mark)}
        targets={targets.map(({ name }) => name)}
        allows={(chosen) => editor.allows(ship.name, 'fire', ...orders(chosen))}
        onChange={(chosen) => editor.fill(ship.name, 'fire', ...orders(chosen))}
      />
    );
  });
}

function FiresFirst({ editor, ship }: GunsProps) {
  if (editor.units.filter(({ shots }) => shots?.length).length < 2) return null;
  const own = editor.orders.filter(({ unit }) => unit === ship.name);
  const firesFirst = editor.orders.find(({ slot }) => slot === 'fire')?.unit === ship.name;
  const fireFirst = () =>
    editor.rewrite([...new Set([...own, ...editor.orders])].map(({ line }) => line));
  return <Chip pressed={firesFirst} onClick={fireFirst}>Fires first</Chip>;
}

export function Guns(props: GunsProps) {
  const { controls, targets } = useAdvice(props.editor, 'guns', props.ship.name);
  if (targets.length === 0) return <p class="faint">It has no shot this turn.</p>;
  return (
    <>
      {[...targets].sort((a, b) => a.range - b.range)
        .map((target) => <TargetCard key={target.name} target={target} {...props} />)}
      {targets.length > controls && (
        <p class="faint">Its fire controls can take {controls} of these at once.</p>
      )}
      {shotsOf(props).length > 0
        ? <><EachFallback {...props} targets={targets} /><FiresFirst {...props} /></>
        : <p class="warning">It holds its fire until you aim a gun.</p>}
    </>
  );
}
