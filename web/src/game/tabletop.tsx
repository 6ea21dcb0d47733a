// The map and the panel beside it, for a live game and for the sandbox alike.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board, CommonView, Position } from '../board';
import { Camera, Chart } from '../map/map_view';
import type { Box, Point } from '../map/geometry';
import { useKept, useLoaded } from '../ui/hooks';
import { draftOf } from './orders/draft';
import './game.css';
import { Log, Passages, ReelBar } from './replay/log';
import { OrderText } from './orders/order_text';
import { type History, type Reel, useReel } from './replay/replay';

export interface Tab {
  name: string;
  /** How many things in it are new. */
  count?: number;
  content: ComponentChildren;
}

interface Props {
  board: Board<CommonView>;
  position: Position<CommonView>;
  /** The board starts afresh when this changes. */
  windowKey: string;
  history: History;
  header: ComponentChildren;
  /** Above every tab, and above the orders alone. */
  alarms?: ComponentChildren;
  notices?: ComponentChildren;
  /** Absent when nothing is wanted of this viewer. */
  writing?: { text: string; setText: (text: string) => void };
  footer?: ComponentChildren;
  tabs: Tab[];
  tab: string;
  setTab: (name: string) => void;
}

function Hint({ text }: { text?: string }) {
  const [isWanted, setWanted] = useKept('hints', true);
  if (!text || !isWanted) return null;
  return (
    <p class="hint">
      <span>{text}</span>
      <button
        type="button"
        class="quiet"
        aria-label="No more hints"
        onClick={() => setWanted(false)}
      >
        ×
      </button>
    </p>
  );
}

function Briefing({ position }: { position: Position<CommonView> }) {
  const passages = position.report.story.filter(({ form }) => form === 'prose');
  return passages.length > 0 ? (
    <details>
      <summary>Briefing</summary>
      <Passages passages={passages.map((each) => ({ ...each, heading: '' }))} />
    </details>
  ) : null;
}

interface Whereabouts {
  theatre?: string;
  enter: (theatre?: string) => void;
}

/** The player's choice of map lasts until the window closes, and the board then has its say. */
function useTheatre({ board, position, windowKey }: Props): Whereabouts {
  const [, redraw] = useState({});
  const shown = useRef<{ windowKey: string; theatre?: string }>();
  if (shown.current?.windowKey !== windowKey) {
    shown.current = { windowKey, theatre: board.firstTheatre?.(position, shown.current?.theatre) };
  }
  return {
    theatre: shown.current.theatre,
    enter(theatre) {
      shown.current = { windowKey, theatre };
      redraw({});
    },
  };
}

// The chart and the orders share the board's state, so one component draws both.
function Stage({
  board,
  position,
  writing,
  notices,
  tab,
  reel,
  camera,
  theatre,
  enter,
}: Props & Whereabouts & { reel: Reel; camera: Camera }) {
  const draft = useMemo(
    () => writing && draftOf(position, writing.text, writing.setText),
    [position, writing?.text, writing?.setText],
  );
  // A replay may be on another map.
  const lookAt = (place: Point | Box, edge?: number) =>
    camera.theatre === theatre && camera.lookAt(place, edge);
  const play = board.usePlay({ ...position, draft, lookAt, theatre, enter, watch: reel.watch });
  const { now } = reel;
  const own = { theatre, bounds: board.bounds(position.view, theatre) };
  const setting = now?.beat.setting ?? own;
  const turnTo = (next: typeof setting) => {
    camera.theatre = next.theatre;
    camera.lookAt(next.bounds);
  };
  // The main map stays as the player left it, but ships in another travel from turn to turn.
  useLayoutEffect(() => {
    if (camera.theatre !== setting.theatre || now?.beat.setting?.theatre) turnTo(setting);
  }, [setting.theatre, now?.beat.setting]);
  // Before the tap does its own work, which may be to look somewhere else.
  const interrupt = () => {
    turnTo(own);
    camera.isSettled = true;
    reel.stop();
  };
  useEffect(() => now?.beat.focus && camera.lookAt(now.beat.focus), [now?.beat]);
  return (
    <>
      <div class="map">
        <Chart
          camera={camera}
          bounds={setting.bounds}
          measure={(from, to) => board.measure(position, from, to, setting.theatre)}
          onTap={now ? reel.pause : play.onTap}
        >
          {now ? now.beat.draw(now.progress) : play.layer}
        </Chart>
        {now && (
          <p class="caption">
            <b>{now.beat.heading}</b>
            <span>{now.beat.lines.slice(0, 3).join(' ')}</span>
          </p>
        )}
      </div>
      <section
        class="panel"
        role="tabpanel"
        aria-label="Orders"
        tabindex={0}
        hidden={tab !== 'Orders'}
        onClickCapture={now && interrupt}
      >
        {notices}
        <Hint text={draft && play.hint} />
        {play.controls}
        {draft && writing && (
          <OrderText draft={draft} report={position.report} setText={writing.setText} />
        )}
        <Briefing position={position} />
      </section>
    </>
  );
}

function TabBar({ tabs, tab, setTab }: Pick<Props, 'tabs' | 'tab' | 'setTab'>) {
  const press = (event: KeyboardEvent, index: number) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = (index + (step ?? 0) + tabs.length) % tabs.length;
    if (!step) return;
    setTab(tabs[next]?.name ?? tab);
    ((event.currentTarget as Element).parentElement?.children[next] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist">
      {tabs.map(({ name, count }, index) => (
        <button
          type="button"
          role="tab"
          aria-selected={name === tab}
          tabindex={name === tab ? 0 : -1}
          onClick={() => setTab(name)}
          onKeyDown={(event) => press(event, index)}
        >
          {name}
          {count ? (
            <span class="count">
              {count}
              <span class="unseen"> new</span>
            </span>
          ) : null}
        </button>
      ))}
    </div>
  );
}

export function Tabletop(props: Props) {
  const { board, position, history, tab } = props;
  const [camera] = useState(() => new Camera());
  const reel = useReel(board, history, position);
  const { theatre, enter } = useTheatre(props);
  const briefing = useLoaded(() => history.positionAt(0), []).value?.report.story ?? [];
  // Ships travel, so each new turn, and each end of a replay, brings them all back into sight.
  const isReplaying = Boolean(reel.now);
  useEffect(() => {
    const bounds = reel.now?.beat.setting?.bounds ?? board.bounds(position.view, theatre);
    if (!camera.isSettled) camera.lookAt(bounds);
    camera.isSettled = false;
  }, [position.view.turn, isReplaying]);
  const records = useMemo(() => <board.Records {...position} />, [position]);
  const tabs: Tab[] = [
    { name: 'Orders', content: null },
    { name: 'Log', content: <Log reel={reel} briefing={briefing} /> },
    {
      name: 'Records',
      content: (
        <>
          {records}
          <p class="on-screen">
            <button type="button" onClick={() => print()}>
              Print
            </button>
          </p>
        </>
      ),
    },
    ...props.tabs,
  ];
  return (
    <main class="tabletop">
      <header>{props.header}</header>
      <div class="alarms">{props.alarms}</div>
      <ReelBar reel={reel} />
      <TabBar tabs={tabs} tab={tab} setTab={props.setTab} />
      <Stage
        key={`${props.windowKey}/${theatre}`}
        {...props}
        reel={reel}
        camera={camera}
        theatre={theatre}
        enter={enter}
      />
      {tab !== 'Orders' && (
        <section key={tab} class="panel" role="tabpanel" aria-label={tab} tabindex={0}>
          {tabs.find(({ name }) => name === tab)?.content}
        </section>
      )}
      <footer hidden={tab !== 'Orders'}>{props.footer}</footer>
    </main>
  );
}
