// The shipyard: the list of designs and fleets, or one of them opened.
import { useEffect, useState } from 'preact/hooks';
import { Masthead } from '../screens/page';
import { useTitle } from '../ui/hooks';
import { checkDesign, type Design, freeName, marksOf } from './design';
import { DesignEditor } from './design_editor';
import { additionsText, exportFile, readShipFile } from './files';
import { FleetEditor } from './fleet_editor';
import {
  type Changes, type Fleet, type Library, newId, shipsOf, useLibrary, withChanges,
} from './library';
import { LibraryList, SHIPYARD_ROUTE } from './library_list';
import './shipyard.css';

interface Notice {
  text: string;
  tone: 'good' | 'warning' | 'fault';
  undo?: Changes;
}

async function importFiles(files: File[], library: Library, change: (changes: Changes) => void) {
  const notices: Notice[] = [];
  for (const file of files) {
    try {
      const { added, warnings } = await readShipFile(file, library);
      change(added);
      library = withChanges(library, added);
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

/** Why these ships cannot be exported, if a file of them could not be imported again. */
function exportFault(ships: Design[]): string | undefined {
  if (ships.length === 0) return 'Add a ship before you export this fleet.';
  const unsound = ships.find((design) => checkDesign(design).faults.length > 0);
  return unsound && `Mend ${unsound.name || 'the design'} before you export.`;
}

interface ItemEditorProps {
  id: string;
  library: Library;
  change: (changes: Changes) => void;
  onDeleted: (notices: Notice[]) => void;
}

function ItemEditor({ id, library, change, onDeleted }: ItemEditorProps) {
  const [design, fleet] = [library.designs[id], library.fleets[id]];
  const item = design ?? fleet;
  if (!item) {
    return <p>That is not in this browser’s shipyard. <a href={SHIPYARD_ROUTE}>See what is.</a></p>;
  }
  const section = design ? 'designs' : 'fleets';
  const put = (under: string, what?: Design | Fleet) => change({ [section]: { [under]: what } });
  const ships = fleet ? shipsOf(library, fleet) : [];
  const fault = exportFault(design ? [design] : ships);
  const copy = () => {
    const names = Object.values<Design | Fleet>(library[section]).map(({ name }) => name);
    const copyId = newId();
    put(copyId, { ...item, name: freeName(names, marksOf(item.name)) });
    location.hash = `${SHIPYARD_ROUTE}/${copyId}`;
  };
  const remove = () => {
    put(id);
    const undo = { [section]: { [id]: item } };
    onDeleted([{ text: `Deleted ${item.name}.`, tone: 'good', undo }]);
    location.replace(SHIPYARD_ROUTE);
  };
  return (
    <>
      <div class="yard-heading">
        <div>
          <a href={SHIPYARD_ROUTE}>‹ All designs and fleets</a>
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
          others={Object.values(library.designs).filter((other) => other !== design)}
          onChange={(changed) => put(id, changed)}
        />
      )}
      {fleet && (
        <FleetEditor {...{ fleet, library, fault }} onChange={(changed) => put(id, changed)} />
      )}
    </>
  );
}

function ShipyardContent({ id }: { id?: string }) {
  const { library, change, unsaved } = useLibrary();
  const [notices, setNotices] = useState<Notice[]>([]);
  useEffect(() => {
    if (id) setNotices([]);
    scrollTo(0, 0);
  }, [id]);
  if (!library) return null;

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
      {id && <ItemEditor key={id} {...{ id, library, change }} onDeleted={setNotices} />}
      {!id && (
        <LibraryList
          library={library}
          change={change}
          onFiles={async (files) => setNotices(await importFiles(files, library, change))}
        >
          <div class="yard-news" role="status">
            {notices.map(({ text, tone, undo: changes }, index) => (
              <p key={index} class={`row ${tone}`}>
                {text}
                {changes && <button type="button" onClick={() => undo(changes)}>Undo</button>}
              </p>
            ))}
          </div>
        </LibraryList>
      )}
    </>
  );
}

/** The shipyard's screen. `id` is the design or fleet that is open, if any. */
export function Shipyard({ id }: { id?: string }) {
  useTitle('Shipyard · Sealed Orders');
  return (
    <>
      <Masthead />
      <main class="page wide shipyard"><ShipyardContent id={id} /></main>
    </>
  );
}
