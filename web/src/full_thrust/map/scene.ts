// Everything that stands on the table at one moment.
import type { Answers, Marker, Trail } from '../advice';
import type { Place, View } from '../view';

export interface Scene extends View {
  markers: Marker[];
  trails: Trail[];
}

/** Once point defence has fired, a turn's markers have done their work. */
export function sceneOf(view: View, { markers, trails }: Answers['replay']): Scene {
  const pending = view.window === 'allocate' || view.window === 'defend';
  return { ...view, markers: pending ? markers : [], trails };
}

export function placeOf(scene: Scene, name: string | null | undefined): Place | undefined {
  const named = (piece: { name: string }) => piece.name === name;
  return scene.ships.find(named) ?? scene.groups.find(named) ?? scene.sites.find(named)
    ?? scene.adrift.find(named) ?? scene.markers.find(({ id }) => id === name);
}
