// The map and the panel beside it, for a live game and for the sandbox alike.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board, CommonView, Position } from '../board';
import type { Box, Point } from '../map/geometry';
import { Camera, MapView } from '../map/map_view';
import { useAsyncValue, useStored } from '../ui/hooks';
import { draftOf } from './orders/draft';
import './game.css';
import { OrderText } from './orders/order_text';
import { Log, Passages, ReplayBar } from './replay/log';
import { type GameHistory, type Replay, useReplay } from './replay/replay';

export interface Tab {
  name: string;
  /** How many things in the tab are unread. */
  count?: number;
  content: ComponentChildren;
}

interface Props {
  board: Board<CommonView>;
  position: Position<CommonView>;
  /** The board starts afresh when this changes. */
  windowKey: string;
  history: GameHistory;
  header: ComponentChildren;
  /** `alarms` go above every tab, and `notices` above the orders alone. */
  alarms?: ComponentChildren;
  notices?: ComponentChildren;
  /** The viewer's order text. Absent when the open window wants no orders from them. */
  writing?: { text: string; setText: (text: string) => void };
  footer?: ComponentChildren;
  tabs: Tab[];
  tab: string;
  setTab: (name: string) => void;
}

function Hint({ text }: { text?: string }) {
  const [isWanted, setWanted] = useStored('hints', true);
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

interface MapChoice {
  mapId?: string;
  showMap: (mapId?: string) => void;
}

/** Which map is shown. The player's choice lasts for the window, and the board then chooses. */
function useMapChoice({ board, position, windowKey }: Props): MapChoice {
  const [, redraw] = useState({});
  const shown = useRef<{ windowKey: string; mapId?: string }>();
  if (shown.current?.windowKey !== windowKey) {
    shown.current = { windowKey, mapId: board.initialMap?.(position, shown.current?.mapId) };
  }
  return {
    mapId: shown.current.mapId,
    showMap(mapId) {
      shown.current = { windowKey, mapId };
      redraw({});
    },
  };
}

// The map and the orders share the board's state, so one component draws both.
function MapAndOrders({
  board,
  position,
  writing,
  notices,
  tab,
  replay,
  camera,
  mapId,
  showMap,
}: Props & MapChoice & { replay: Replay; camera: Camera }) {
  const draft = useMemo(
    () => writing && draftOf(position, writing.text, writing.setText),
    [position, writing?.text, writing?.setText],
  );
  // Ignore the board's requests while a replay shows another map.
  const lookAt = (place: Point | Box, edge?: number) =>
    camera.mapId === mapId && camera.lookAt(place, edge);
  const { now, replayMap } = replay;
  const play = board.usePlay({ ...position, draft, lookAt, mapId, showMap, replayMap });
  const own = { mapId, bounds: board.bounds(position.view, mapId) };
  const viewport = now?.clip.viewport ?? own;
  const turnTo = (next: typeof viewport) => {
    camera.mapId = next.mapId;
    camera.lookAt(next.bounds);
  };
  // The main map stays as the player left it, but a battle's follows its ships from turn to turn.
  useLayoutEffect(() => {
    if (camera.mapId !== viewport.mapId || now?.clip.viewport?.mapId) turnTo(viewport);
  }, [viewport.mapId, now?.clip.viewport]);
  // Stops the replay before a tap on the orders does its own work, which may move the camera.
  const interrupt = () => {
    turnTo(own);
    camera.isSettled = true;
    replay.stop();
  };
  useEffect(() => now?.clip.focus && camera.lookAt(now.clip.focus), [now?.clip]);
  return (
    <>
      <div class="map">
        <MapView
          camera={camera}
          bounds={viewport.bounds}
          measure={(from, to) => board.measure(position, from, to, viewport.mapId)}
          onTap={now ? replay.pause : play.onTap}
        >
          {now ? now.clip.draw(now.progress) : play.layer}
        </MapView>
        {now && (
          <p class="caption">
            <b>{now.clip.heading}</b>
            <span>{now.clip.lines.slice(0, 3).join(' ')}</span>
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
  const replay = useReplay(board, history, position);
  const { mapId, showMap } = useMapChoice(props);
  const briefing = useAsyncValue(() => history.positionAt(0), []).value?.report.story ?? [];
  // Ships travel, so each new turn, and each end of a replay, brings them all back into sight.
  const isReplaying = Boolean(replay.now);
  useEffect(() => {
    const bounds = replay.now?.clip.viewport?.bounds ?? board.bounds(position.view, mapId);
    if (!camera.isSettled) camera.lookAt(bounds);
    camera.isSettled = false;
  }, [position.view.turn, isReplaying]);
  const records = useMemo(() => <board.Records {...position} />, [position]);
  const tabs: Tab[] = [
    { name: 'Orders', content: null },
    { name: 'Log', content: <Log replay={replay} briefing={briefing} /> },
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
      <ReplayBar replay={replay} />
      <TabBar tabs={tabs} tab={tab} setTab={props.setTab} />
      <MapAndOrders
        key={`${props.windowKey}/${mapId}`}
        {...props}
        replay={replay}
        camera={camera}
        mapId={mapId}
        showMap={showMap}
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
