// Small controls that every screen shares.
import type { ComponentChildren } from 'preact';
import { capitalised } from '../core/words';

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const step = (by: number, sign: string, word: string) => (
    <button
      type="button"
      aria-label={`${word} ${label}`}
      disabled={value + by < least || value + by > most}
      onClick={() => onChange(value + by)}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper" role="group" aria-label={label}>
      {step(-1, '−', 'Less')}
      <output>{value}</output>
      {step(1, '+', 'More')}
    </span>
  );
}

interface ChipProps {
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
  onClick: () => void;
  children: ComponentChildren;
}

/** One choice among several. Put them in a `.chips`. */
export function Chip({ pressed, class: className = '', ...rest }: ChipProps) {
  return <button type="button" class={`chip ${className}`} aria-pressed={pressed} {...rest} />;
}

/** A label and its control, side by side. */
export function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="row">
      <span>{label}</span>
      {children}
    </div>
  );
}

/** An error or a message as a sentence, with a capital letter and a full stop. */
export function messageOf(fault: unknown): string {
  const text = fault instanceof Error ? fault.message : String(fault);
  return capitalised(text) + (/[.?!]$/.test(text) ? '' : '.');
}

/**
 * For the `onClickCapture` of anything whose buttons act on a game. The second tap of a double tap
 * would repeat the first, or press whichever button had taken its place, such as "Not ready".
 */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
