// The energy allocation form. Each control writes the line that the rules offered for it.
import { capitalised } from '../../core/words';
import { Chip, Row, Stepper } from '../../ui/controls';
import type { Choice, EnergyAdvice, FormLine, NumberSetting, TubeChoices } from '../advice';
import { figure } from '../words';

interface Props {
  form: EnergyAdvice;
  write: (line: FormLine) => void;
}

type Writing = Pick<Props, 'write'>;

const GROUPS = {
  Moving: ['movement', 'erratic'],
  Weapons: ['weapons', 'phasers', 'fire_control'],
  Shields: ['shields', 'general', 'reinforcement', 'repair'],
  EW: ['ecm', 'eccm', 'cloak', 'weasel'],
  Upkeep: ['life_support', 'recharge'],
};

function Sums({ form }: Pick<Props, 'form'>) {
  const groups = Object.entries(GROUPS).map(([name, uses]) =>
    ({ name, power: uses.reduce((sum, use) => sum + (form.uses[use] ?? 0), 0) }));
  return (
    <div class="sf-sums">
      <p role="status"><strong>{figure(form.unspent)}</strong> of {form.power} power left</p>
      <div class="sf-meter" aria-hidden="true">
        {groups.map(({ name, power }) => <i class={name} style={{ flexGrow: power }} />)}
        <i style={{ flexGrow: form.unspent }} />
      </div>
      <ul>
        {groups.map(({ name, power }) => power > 0 && <li class={name}>{name} {figure(power)}</li>)}
      </ul>
    </div>
  );
}

type SettingProps = Writing & { label: string; setting: NumberSetting };

function SettingStepper({ label, setting, write }: SettingProps) {
  const { value, less, more } = setting;
  return (
    <Stepper
      label={label}
      value={value}
      least={less ? value - 1 : value}
      most={more ? value + 1 : value}
      onChange={(next) => write(next < value ? less : more)}
    />
  );
}

function SettingRow(props: SettingProps) {
  return <Row label={props.label}><SettingStepper {...props} /></Row>;
}

function Speed({ form, write }: Props) {
  const legal = form.speeds.flatMap((line, speed) => (line ? [speed] : []));
  const moves = form.moves.flatMap((isMoving, index) => (isMoving ? [index + 1] : []));
  return (
    <>
      <Row label="Speed">
        <input
          type="range"
          class="sf-throttle"
          aria-label="Set speed"
          min={legal[0]}
          max={legal.at(-1)}
          value={form.speed.value}
          onInput={({ currentTarget }) => write(form.speeds[currentTarget.valueAsNumber] ?? null)}
        />
        <SettingStepper label="speed" setting={form.speed} write={write} />
      </Row>
      <div class="sf-impulses" role="img" aria-label={`Moves on impulses: ${moves.join(', ')}`}>
        {form.moves.map((isMoving) => <i class={isMoving ? 'moving' : ''} />)}
      </div>
      <p class="faint">Moves on {moves.length} of 32 impulses. Turn mode {form.turn_mode}.</p>
    </>
  );
}

function Shortcut({ line, words, write }: { line: FormLine; words: string } & Writing) {
  return line ? <Chip onClick={() => write(line)}>{words}</Chip> : null;
}

function SpeedChanges({ form, write }: Props) {
  return (
    <>
      {form.changes.map(({ speed, impulse }, index) => (
        <div class="card">
          <SettingRow label={`Change ${index + 1}: speed`} setting={speed} write={write} />
          <SettingRow label={`Change ${index + 1}: from impulse`} setting={impulse} write={write} />
        </div>
      ))}
      <div class="chips">
        <Shortcut line={form.another_change} words="Add a change of speed" write={write} />
        <Shortcut line={form.one_change_fewer} words="Remove the last" write={write} />
      </div>
      <SettingRow label="Tactical turns, at rest" setting={form.tactical} write={write} />
    </>
  );
}

function TubeRow({ tube: { name, choices }, write }: { tube: TubeChoices } & Writing) {
  const options = (drops: boolean) => choices.map((choice, index) => choice.drops === drops && (
    <option value={index} disabled={!choice.line}>{choice.power} power · {choice.name}</option>
  ));
  return (
    <label class="sf-menu">
      <span>{capitalised(name)}</span>
      <select
        value={choices.findIndex(({ chosen }) => chosen)}
        onChange={({ currentTarget }) => write(choices[Number(currentTarget.value)]?.line ?? null)}
      >
        {options(false)}
        {choices.some(({ drops }) => drops) && (
          <optgroup label="Drop what it holds">{options(true)}</optgroup>
        )}
      </select>
    </label>
  );
}

function Switches({ switches, write }: { switches: Choice[] } & Writing) {
  return (
    <div class="chips">
      {switches.map(({ name, chosen, line }) => (
        <Chip pressed={chosen} disabled={!line} onClick={() => write(line)}>
          {capitalised(name)}
        </Chip>
      ))}
    </div>
  );
}

export function EnergyForm({ form, write }: Props) {
  const isSaving = ({ name }: Choice) => /^(no|minimum) /.test(name);
  const damaged = form.repair.flatMap((setting, index) =>
    (setting.more || setting.value ? [{ setting, index }] : []));
  return (
    <div class="sf-form">
      <Sums form={form} />
      <Speed form={form} write={write} />
      {form.tubes.map((tube) => <TubeRow key={tube.name} tube={tube} write={write} />)}
      <Shortcut line={form.arm_the_rest} words="Arm every empty tube" write={write} />
      <div class="sf-pair">
        <SettingRow label="ECM" setting={form.ecm} write={write} />
        <SettingRow label="ECCM" setting={form.eccm} write={write} />
      </div>
      <Switches switches={form.switches.filter((each) => !isSaving(each))} write={write} />
      <details>
        <summary>Reinforce and repair shields</summary>
        <div class="sf-pair">
          {form.reinforce.map((setting, index) => (
            <Row label={`#${index + 1}`}>
              <SettingStepper
                label={`reinforcement of #${index + 1}`}
                setting={setting}
                write={write}
              />
            </Row>
          ))}
        </div>
        <SettingRow label="General reinforcement" setting={form.general} write={write} />
        {damaged.map(({ setting, index }) => (
          <SettingRow key={index} label={`Repair #${index + 1}`} setting={setting} write={write} />
        ))}
      </details>
      <details>
        <summary>Change speed in mid-turn</summary>
        <SpeedChanges form={form} write={write} />
      </details>
      <details>
        <summary>Find more power</summary>
        <SettingRow label="From batteries" setting={form.batteries} write={write} />
        <SettingRow label="To the phaser capacitor" setting={form.phasers} write={write} />
        <Switches switches={form.switches.filter(isSaving)} write={write} />
      </details>
    </div>
  );
}
