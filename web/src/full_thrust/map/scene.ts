// Everything that stands on the table at one moment.
import type { Answers, Marker, Trail } from '../advice';
import type { Place, View } from '../view';

export interface Scene extends View {
  markers: Marker[];
  trails: Trail[];
  mineReach: number;
}

/** The table as it is now. Once markers have struck, only counters stay, face up, for that turn. */
export function sceneOf(view: View, replay: Answers['replay']): Scene {
  const { markers, trails, mine_reach: mineReach } = replay;
  const pending = view.window === 'allocate' || view.window === 'defend';
  const spent = markers.filter(({ counter }) => counter && view.window === 'fire')
    .map((counter) => ({ ...counter, radius: 0, target: null }));
  return { ...view, markers: pending ? markers : spent, trails, mineReach };
}

const CROWD = 24;

/** True if there are too many ships to draw every detail of each. */
export const isCrowded = ({ ships }: View) =>
  ships.filter(({ status }) => status === 'active').length > CROWD;

/** Where the ship, group, site, party or marker of that name is. */
export function placeOf(scene: Scene, name: string | null | undefined): Place | undefined {
  const named = (piece: { name: string }) => piece.name === name;
  return scene.ships.find(named) ?? scene.groups.find(named) ?? scene.sites.find(named)
    ?? scene.adrift.find(named) ?? scene.markers.find(({ id }) => id === name);
}
