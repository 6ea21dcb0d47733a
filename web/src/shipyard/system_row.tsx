// One row in a design's list of systems, which expands to show its settings.
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../core/words';
import {
  checkDesign,
  type Craft,
  type Design,
  type DesignCheck,
  faultText,
  freeName,
  settingsOf,
  type SystemEntry,
  withSetting,
} from './design';
import { SettingField } from './fields';

interface HangarProps {
  craft: Craft[];
  designs: Design[];
  onChange: (craft: Craft[]) => void;
}

/** A hangar's craft. Each is a copy of a design, so that the ship's file stands alone. */
function Hangar({ craft, designs, onChange }: HangarProps) {
  const stow = (design: Design) => {
    const name = freeName(craft.map((each) => each.name), (number) => `${design.name} ${number}`);
    onChange([...craft, { name, design }]);
  };
  return (
    <>
      {craft.map((each, index) => (
        <div class="row" key={index}>
          <input
            aria-label={`Name of craft ${index + 1}`}
            value={each.name}
            onInput={({ currentTarget: { value: name } }) =>
              onChange(craft.map((other) => (other === each ? { ...each, name } : other)))}
          />
          <button
            type="button"
            aria-label={`Unload ${each.name}`}
            onClick={() => onChange(craft.filter((other) => other !== each))}
          >
            Unload
          </button>
        </div>
      ))}
      <div class="chips" role="group" aria-label="Stow a craft">
        <span class="chips-label">Stow one of your other designs</span>
        {designs.map((design, index) => (
          <button key={index} type="button" class="chip" onClick={() => stow(design)}>
            + {design.name} <span class="faint">MASS {checkDesign(design).mass}</span>
          </button>
        ))}
      </div>
    </>
  );
}

interface SystemRowProps {
  entry: SystemEntry;
  checked: DesignCheck['entries'][number];
  /** The designs that a hangar could hold. */
  designs: Design[];
  open: boolean;
  onToggle: () => void;
  onChange: (entry: SystemEntry) => void;
  onRemove: () => void;
}

export function SystemRow(props: SystemRowProps) {
  const { entry, checked, designs, open, onToggle, onChange, onRemove } = props;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!open) return;
    item.current?.querySelector('button')?.focus({ preventScroll: true });
    item.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);

  const { count = 1 } = entry;
  const set = (key: string) => (value: unknown) => onChange(withSetting(entry, key, value));
  return (
    <li class="fitting" ref={item}>
      <button type="button" class="fitting-title" aria-expanded={open} onClick={onToggle}>
        <span class={checked.fault ? 'fault' : ''}>
          {count > 1 && `${count} × `}{capitalised(checked.item)}
        </span>
        <span class="faint price">MASS {checked.mass}<br />{checked.points} points</span>
      </button>
      {open && (
        <div class="fitting-settings">
          {settingsOf(entry).map((setting) => (setting.form === 'craft'
            ? <Hangar craft={entry.craft ?? []} designs={designs} onChange={set('craft')} />
            : <SettingField setting={setting} of={entry} onChange={set(setting.key)} />
          ))}
          {checked.fault && <p class="fault">{faultText(checked.fault)}</p>}
          <button type="button" onClick={onRemove}>Remove this system</button>
        </div>
      )}
    </li>
  );
}
