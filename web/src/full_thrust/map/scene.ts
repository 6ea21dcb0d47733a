// Everything that stands on the table at one moment.
import type { Answers, Marker, Trail } from '../advice';
import type { Place, View } from '../view';

export interface Scene extends View {
  markers: Marker[];
  trails: Trail[];
  mineReach: number;
}

/** Once markers have struck, only the counters stay, face up, until the turn ends. */
export function sceneOf(view: View, replay: Answers['replay']): Scene {
  const { markers, trails, mine_reach: mineReach } = replay;
  const pending = view.window === 'allocate' || view.window === 'defend';
  const spent = markers.filter(({ counter }) => counter && view.window === 'fire')
    .map((counter) => ({ ...counter, radius: 0, target: null }));
  return { ...view, markers: pending ? markers : spent, trails, mineReach };
}

const CROWD = 24;

/** Too many ships to draw everything about each. */
export const isCrowded = ({ ships }: View) =>
  ships.filter(({ status }) => status === 'active').length > CROWD;

export function placeOf(scene: Scene, name: string | null | undefined): Place | undefined {
  const named = (piece: { name: string }) => piece.name === name;
  return scene.ships.find(named) ?? scene.groups.find(named) ?? scene.sites.find(named)
    ?? scene.adrift.find(named) ?? scene.markers.find(({ id }) => id === name);
}
