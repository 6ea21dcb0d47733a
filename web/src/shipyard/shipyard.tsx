// The shipyard: the list of designs and fleets, or one of them opened.
import { useEffect, useState } from 'preact/hooks';
import { Masthead } from '../screens/page';
import { useTitle } from '../ui/hooks';
import { type Design, freeName, marksOf, surveyOf } from './design';
import { DesignEditor } from './design_editor';
import { additionsText, exportFile, readShipFile } from './files';
import { FleetEditor } from './fleet_editor';
import { HOME, Shelves } from './library_list';
import { type Changes, type Fleet, newId, shipsOf, useYard, withChanges, type Yard } from './library';
import './shipyard.css';

interface Notice {
  text: string;
  tone: 'good' | 'warning' | 'fault';
  undo?: Changes;
}

async function importFiles(files: File[], yard: Yard, change: (changes: Changes) => void) {
  const notices: Notice[] = [];
  for (const file of files) {
    try {
      const { added, warnings } = await readShipFile(file, yard);
      change(added);
      yard = withChanges(yard, added);
      notices.push({ text: `${file.name}: ${additionsText(added)}.`, tone: 'good' });
      for (const warning of warnings) {
        notices.push({ text: `${file.name}: ${warning}.`, tone: 'warning' });
      }
    } catch (fault) {
      const text = `Nothing was imported from ${file.name}: ${(fault as Error).message}`;
      notices.unshift({ text, tone: 'fault' });
    }
  }
  return notices;
}

/** Why no file should be made of these ships: it could not be read back. */
function exportFault(ships: Design[]): string | undefined {
  if (ships.length === 0) return 'Add a ship before you export this fleet.';
  const unsound = ships.find((design) => surveyOf(design).faults.length > 0);
  return unsound && `Mend ${unsound.name || 'the design'} before you export.`;
}

interface BenchProps {
  id: string;
  yard: Yard;
  change: (changes: Changes) => void;
  onDeleted: (notices: Notice[]) => void;
}

function Bench({ id, yard, change, onDeleted }: BenchProps) {
  const [design, fleet] = [yard.designs[id], yard.fleets[id]];
  const item = design ?? fleet;
  if (!item) return <p>That is not in this browser’s shipyard. <a href={HOME}>See what is.</a></p>;
  const shelf = design ? 'designs' : 'fleets';
  const put = (under: string, what?: Design | Fleet) => change({ [shelf]: { [under]: what } });
  const ships = fleet ? shipsOf(yard, fleet) : [];
  const fault = exportFault(design ? [design] : ships);
  const copy = () => {
    const names = Object.values<Design | Fleet>(yard[shelf]).map(({ name }) => name);
    const copyId = newId();
    put(copyId, { ...item, name: freeName(names, marksOf(item.name)) });
    location.hash = `${HOME}/${copyId}`;
  };
  const remove = () => {
    put(id);
    onDeleted([{ text: `Deleted ${item.name}.`, tone: 'good', undo: { [shelf]: { [id]: item } } }]);
    location.replace(HOME);
  };
  return (
    <>
      <div class="yard-heading">
        <div>
          <a href={HOME}>‹ All designs and fleets</a>
          <h1>{item.name || 'Unnamed'}</h1>
        </div>
        <div class="chips">
          <button
            type="button"
            disabled={!!fault}
            title={fault}
            onClick={() => exportFile(design ?? { name: item.name, ships })}
          >
            Export
          </button>
          <button type="button" onClick={copy}>Copy</button>
          <button type="button" onClick={remove}>Delete</button>
        </div>
      </div>
      {design && (
        <DesignEditor
          design={design}
          others={Object.values(yard.designs).filter((other) => other !== design)}
          onChange={(changed) => put(id, changed)}
        />
      )}
      {fleet && (
        <FleetEditor {...{ fleet, yard, fault }} onChange={(changed) => put(id, changed)} />
      )}
    </>
  );
}

function Slipway({ id }: { id?: string }) {
  const { yard, change, unsaved } = useYard();
  const [notices, setNotices] = useState<Notice[]>([]);
  useEffect(() => {
    if (id) setNotices([]);
    scrollTo(0, 0);
  }, [id]);
  if (!yard) return null;

  const undo = (changes: Changes) => {
    void change(changes);
    setNotices([]);
  };
  return (
    <>
      {unsaved && (
        <p class="card fault" role="alert">
          This browser will not store your designs. Export any that you want to keep.
        </p>
      )}
      {id && <Bench key={id} {...{ id, yard, change }} onDeleted={setNotices} />}
      {!id && (
        <Shelves
          yard={yard}
          change={change}
          onFiles={async (files) => setNotices(await importFiles(files, yard, change))}
        >
          <div class="yard-news" role="status">
            {notices.map(({ text, tone, undo: changes }, index) => (
              <p key={index} class={`row ${tone}`}>
                {text}
                {changes && <button type="button" onClick={() => undo(changes)}>Undo</button>}
              </p>
            ))}
          </div>
        </Shelves>
      )}
    </>
  );
}

/** `id` is the design or fleet that is open. */
export function Shipyard({ id }: { id?: string }) {
  useTitle('Shipyard · Sealed Orders');
  return (
    <>
      <Masthead />
      <main class="page wide shipyard"><Slipway id={id} /></main>
    </>
  );
}
