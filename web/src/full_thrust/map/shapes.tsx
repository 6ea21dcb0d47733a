// Lines and areas that are measured in mu, and so grow as the map is zoomed.
import type { Zone } from '../advice';
import type { Place } from '../view';
import { onMap, pathOf, toward } from './coordinates';

function rim(zone: Zone, [from, to]: [number, number], radius: number): string {
  const at = (bearing: number) => pathOf([toward(zone, bearing, radius)]);
  // In two halves, since one arc cannot close a circle.
  const arc = `A${radius} ${radius} 0 0 1`;
  return `${at(from)}${arc} ${at((from + to) / 2)}${arc} ${at(to)}`;
}

export function ZoneShape({ zone, class: className }: { zone: Zone; class: string }) {
  const outline = zone.sectors.map((sector) => {
    const apex = sector[1] - sector[0] < 360 ? `${pathOf([zone])}L` : '';
    return `M${apex}${rim(zone, sector, zone.reach)}Z`;
  });
  const bands = (zone.bands ?? []).flatMap((band) =>
    zone.sectors.map((sector) => `M${rim(zone, sector, band)}`));
  return (
    <g class={className}>
      <path d={outline.join('')} />
      <path class="ft-band" d={bands.join('')} />
    </g>
  );
}

export function Ring({ at, radius, ...rest }: { at: Place; radius: number; class: string }) {
  const { x, y } = onMap(at);
  return <circle cx={x} cy={y} r={radius} {...rest} />;
}

export function Line({ through, ...rest }: { through: (Place | undefined)[]; class: string }) {
  const places = through.filter((place) => place !== undefined);
  return places.length < through.length ? null : <polyline points={pathOf(places)} {...rest} />;
}

/** Any number of dots as one SVG element: each is the round cap of a line with no length. */
export function Dots({ at, ...rest }: { at: Place[]; class: string }) {
  return <path d={at.map((place) => `M${pathOf([place])}h0`).join('')} {...rest} />;
}
