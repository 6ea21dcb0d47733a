// Controls for the settings that the catalogue describes.
import { useState } from 'preact/hooks';
import { capitalised } from '../core/words';
import { Chip, Row } from '../ui/controls';
import { ArcDial } from './arc_dial';
import { type Setting } from './design';
import './fields.css';

interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  fractional?: boolean;
  onChange: (value: number) => void;
}

/** A stepper that can also be typed in, for numbers too large to count up to. */
export function NumberField({ label, value, least, most, fractional, onChange }: NumberProps) {
  // Half-typed numbers are shown, but not passed on.
  const [typed, setTyped] = useState<string>();
  const within = (number: number) =>
    Math.min(most, Math.max(least, fractional ? Number(number.toFixed(3)) : Math.round(number)));
  const step = (by: number, sign: string, word: string) => (
    <button
      type="button"
      aria-label={`${word} ${label}`}
      disabled={within(value + by) === value}
      onClick={() => onChange(within(value + by))}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper typed">
      {step(-1, '−', 'Less')}
      <input
        type="number"
        aria-label={label}
        min={least}
        max={most}
        step={fractional ? 'any' : 1}
        value={typed ?? value}
        onInput={({ currentTarget: { value: text, valueAsNumber: number } }) => {
          setTyped(text);
          if (within(number) === number) onChange(number);
        }}
        onBlur={() => {
          if (typed && within(Number(typed)) !== value) onChange(within(Number(typed)));
          setTyped(undefined);
        }}
      />
      {step(1, '+', 'More')}
    </span>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, value, onChange }: TextProps) {
  return (
    <label class="field">
      {label}
      <input value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface SettingProps {
  setting: Setting;
  /** The design or system, which may leave the setting out. */
  of: Record<string, unknown>;
  onChange: (value: unknown) => void;
}

export function SettingField({ setting, of, onChange }: SettingProps) {
  const { label } = setting;
  const value = of[setting.key];
  switch (setting.form) {
    case 'number': {
      const { least, most } = setting;
      return (
        <Row label={label}>
          <NumberField {...{ label, least, most, onChange }} value={Number(value ?? least)} />
        </Row>
      );
    }
    case 'truth':
      return (
        <label class="row truth">
          {label}
          <input type="checkbox" checked={!!value} onChange={() => onChange(!value || undefined)} />
        </label>
      );
    case 'choice':
      return (
        <div class="chips" role="group" aria-label={label}>
          <span class="chips-label">{label}</span>
          {setting.choices.map((choice, index) => (
            <Chip
              key={choice}
              pressed={value ? value === choice : index === 0}
              onClick={() => onChange(choice)}
            >
              {choice === 'smite' ? 'SMITE' : capitalised(choice)}
            </Chip>
          ))}
        </div>
      );
    case 'arcs':
      return (
        <Row label={label}>
          <ArcDial sets={setting.sets} arcs={value as string[]} onChange={onChange} />
        </Row>
      );
    case 'craft':
      return null; // It needs the player's other designs: see Hangar.
  }
}

/** How much of a MASS or a budget is used. The figures always stand beside it. */
export function Gauge({ used, whole }: { used: number; whole: number }) {
  return (
    <svg class={`yard-gauge ${used > whole ? 'fault' : ''}`} aria-hidden="true">
      <rect width={`${Math.min(100, 100 * used / whole)}%`} height="100%" />
    </svg>
  );
}
