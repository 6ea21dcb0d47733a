// The map component: panning, zooming, tapping and the ruler, by finger, mouse or keyboard.
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Icon } from '../ui/icon';
import './map_view.css';
import { between, type Box, type Point } from './geometry';
import { Pin, Scale } from './pieces';

/** The map's pan and zoom. It outlives a MapView, so that a new window keeps the player's place. */
export class Camera {
  transform?: ZoomTransform;
  /** True if the player has just placed the camera, so that the next automatic move is skipped. */
  isSettled = false;
  /** In a game of several maps, the one that the camera is over. */
  mapId?: string;
  /**
   * Shows a box or a point. A point is in sight already if it is `edge` pixels inside the frame.
   */
  lookAt: (place: Point | Box, edge?: number) => void = () => {};
}

interface MapViewProps {
  camera: Camera;
  bounds: Box;
  measure: (from: Point, to: Point) => string;
  onTap?: (point: Point) => void;
  children: ComponentChildren;
}

// In pixels.
const EDGE = 48;
const KEY_STEP = 40;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function transformToFit({ left, top, right, bottom, closeUp }: Box, frame: DOMRect): ZoomTransform {
  const { width, height } = frame;
  const scale = Math.min((width - EDGE) / (right - left), (height - EDGE) / (bottom - top));
  if (closeUp && scale < closeUp.pixels) return transformToFit(closeUp, frame);
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(scale > 0 ? scale : 1)
    .translate(-(left + right) / 2, -(top + bottom) / 2);
}

function Ruler({ ends: [from, to], measure }: { ends: Point[]; measure: MapViewProps['measure'] }) {
  return (
    <g class="ruler">
      {from && to && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
      {[from, to].map(
        (end) =>
          end && (
            <Pin at={end}>
              <circle r={4} />
            </Pin>
          ),
      )}
      {from && to && (
        <Pin at={between(from, to, 0.5)}>
          <text y={-8}>{measure(from, to)}</text>
        </Pin>
      )}
    </g>
  );
}

export function MapView({ camera, bounds, measure, onTap, children }: MapViewProps) {
  const frame = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const [scale, setScale] = useState(camera.transform?.k ?? 1);
  const [ends, setEnds] = useState<Point[]>();
  const zooming = useMemo(
    () => zoom<SVGSVGElement, unknown>().scaleExtent([0.02, 400]).clickDistance(6),
    [],
  );
  const svg = () => select(frame.current as SVGSVGElement);
  const size = () => (frame.current as SVGSVGElement).getBoundingClientRect();

  useLayoutEffect(() => {
    // Panning sets one attribute directly, so that nothing is rendered again.
    zooming.on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      camera.transform = transform;
      world.current?.setAttribute('transform', transform.toString());
      setScale(transform.k);
    });
    svg().call(zooming).on('dblclick.zoom', null);
    let last = size();
    camera.lookAt = (place, edge = EDGE) => {
      if (!frame.current) return;
      last = size();
      if ('left' in place) return zooming.transform(svg(), transformToFit(place, size()));
      const [x, y] = (camera.transform ?? zoomIdentity).apply([place.x, place.y]);
      const { width, height } = size();
      const isInSight = x > edge && y > edge && x < width - edge && y < height - edge;
      if (!isInSight) zooming.translateTo(svg(), place.x, place.y);
    };
    zooming.transform(svg(), camera.transform ?? transformToFit(bounds, size()));
    // Keep the same point in the middle when a phone is turned or its keyboard comes up.
    const observer = new ResizeObserver(() => {
      const { width, height } = frame.current ? size() : last;
      const twice = 2 * (camera.transform?.k ?? 1);
      if (width === 0 || (width === last.width && height === last.height)) return;
      zooming.translateBy(svg(), (width - last.width) / twice, (height - last.height) / twice);
      last = size();
    });
    observer.observe(frame.current?.parentElement as Element);
    return () => observer.disconnect();
  }, []);

  const tapAt = (x: number, y: number) => {
    const [mapX, mapY] = (camera.transform ?? zoomIdentity).invert([x, y]);
    const point = { x: mapX, y: mapY };
    if (ends) setEnds(ends.length === 1 ? [...ends, point] : [point]);
    else onTap?.(point);
  };
  const tap = (event: MouseEvent) => {
    event.stopPropagation();
    tapAt(event.clientX - size().left, event.clientY - size().top);
  };
  const press = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    const pace = (event.shiftKey ? KEY_STEP / 8 : KEY_STEP) / scale;
    if (arrow) zooming.translateBy(svg(), arrow[0] * pace, arrow[1] * pace);
    else if (['+', '=', '-'].includes(event.key)) {
      zooming.scaleBy(svg(), event.key === '-' ? 2 / 3 : 1.5);
    } else if (event.key === 'Enter' && event.target === frame.current) {
      tapAt(size().width / 2, size().height / 2);
    } else return;
    event.preventDefault();
  };
  const [from, to] = ends ?? [];

  return (
    <div class="chart">
      <svg
        ref={frame}
        tabindex={0}
        role="application"
        aria-label="The map. Arrow keys pan, plus and minus zoom, and Enter points at the middle."
        onClickCapture={ends && tap}
        onClick={tap}
        onKeyDown={press}
      >
        <g ref={world} class="world">
          <Scale.Provider value={scale}>
            {children}
            {ends && <Ruler ends={ends} measure={measure} />}
          </Scale.Provider>
        </g>
      </svg>
      <div class="crosshair" />
      <div class="chart-tools">
        <button
          type="button"
          class="for-mouse"
          aria-label="Zoom in"
          onClick={() => zooming.scaleBy(svg(), 1.5)}
        >
          +
        </button>
        <button
          type="button"
          class="for-mouse"
          aria-label="Zoom out"
          onClick={() => zooming.scaleBy(svg(), 2 / 3)}
        >
          −
        </button>
        <button
          type="button"
          aria-label="Show everything"
          title="Show everything"
          onClick={() => camera.lookAt({ ...bounds, closeUp: undefined })}
        >
          <Icon name="fit" />
        </button>
        <button
          type="button"
          aria-label="Ruler"
          title="Ruler"
          aria-pressed={Boolean(ends)}
          onClick={() => setEnds(ends ? undefined : [])}
        >
          <Icon name="ruler" />
        </button>
      </div>
      <p class="chart-note" role="status">
        {ends && (from && to ? measure(from, to) : 'Tap two points to measure.')}
      </p>
    </div>
  );
}
