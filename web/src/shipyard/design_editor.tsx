// The form for editing one design.
import { useMemo, useState } from 'preact/hooks';
import { capitalised } from '../core/words';
import {
  type Catalogue,
  checkDesign,
  type Design,
  faultText,
  readCatalogue,
  type Setting,
  type SystemEntry,
} from './design';
import { Gauge, SettingField, TextField } from './fields';
import { DesignSheet } from './sheet';
import { SystemRow } from './system_row';

interface SystemCatalogueProps {
  systems: Catalogue['systems'];
  onFit: (entry: SystemEntry) => void;
}

function SystemCatalogue({ systems, onFit }: SystemCatalogueProps) {
  return [...new Set(systems.map(({ shelf }) => shelf))].map((shelf) => (
    <div key={shelf} role="group" aria-label={shelf}>
      <h3>{shelf}</h3>
      <div class="chips">
        {systems.filter((system) => system.shelf === shelf).map(({ title, entry }) => (
          <button
            key={title}
            type="button"
            class="chip"
            aria-label={`Fit ${title}`}
            onClick={() => onFit(entry)}
          >
            + {capitalised(title)}
          </button>
        ))}
      </div>
    </div>
  ));
}

/**
 * The totals and faults. They are at the foot, so a fault never moves the control under a finger.
 */
function Totals({ design }: { design: Design }) {
  const { mass, used, points, cost, faults } = checkDesign(design);
  return (
    <div class="yard-totals" role="status" aria-label="Totals">
      {faults.map((fault) => <p key={fault} class="fault">{faultText(fault)}</p>)}
      <div class="row">
        <span>
          <b>MASS {used} of {mass}</b>
          {used < mass && <span class="faint"> {mass - used} to spare</span>}
        </span>
        <span>
          <b>{points} points</b>
          {cost > points && <span class="faint"> {cost} loaded</span>}
        </span>
      </div>
      <Gauge used={used} whole={mass} />
    </div>
  );
}

interface EditorProps {
  design: Design;
  others: Design[];
  onChange: (design: Design) => void;
}

export function DesignEditor({ design, others, onChange }: EditorProps) {
  const catalogue = useMemo(readCatalogue, []);
  const [opened, setOpened] = useState<number>();
  const { systems } = design;
  const set = (key: string) => (value: unknown) => onChange({ ...design, [key]: value });
  const fields = (settings: Setting[]) => settings.map((setting) => (
    <SettingField key={setting.key} setting={setting} of={design} onChange={set(setting.key)} />
  ));
  const refit = (index: number, ...entries: SystemEntry[]) =>
    set('systems')([...systems.slice(0, index), ...entries, ...systems.slice(index + 1)]);

  return (
    <>
      <div class="drawing-board">
        <div>
          <TextField label="Name" value={design.name} onChange={set('name')} />
          <h2>Hull and drives</h2>
          <div class="card">
            {fields(catalogue.hull)}
            <details>
              <summary>More</summary>
              {fields(catalogue.extras)}
              <TextField
                label="Notes"
                value={design.description ?? ''}
                onChange={(notes) => set('description')(notes || undefined)}
              />
            </details>
          </div>
          <h2>Systems</h2>
          {systems.length === 0 && <p class="faint">Nothing is fitted yet.</p>}
          <ul class="yard-list">
            {checkDesign(design).entries.map((checked, index) => systems[index] && (
              <SystemRow
                key={index}
                entry={systems[index]}
                checked={checked}
                designs={others}
                open={index === opened}
                onToggle={() => setOpened(index === opened ? undefined : index)}
                onChange={(entry) => refit(index, entry)}
                onRemove={() => {
                  setOpened(undefined);
                  refit(index);
                }}
              />
            ))}
          </ul>
          <h2>Fit another</h2>
          <SystemCatalogue
            systems={catalogue.systems}
            onFit={(entry) => {
              setOpened(systems.length);
              refit(systems.length, entry);
            }}
          />
        </div>
        <DesignSheet design={design} />
      </div>
      <Totals design={design} />
    </>
  );
}
