// Names for the parts of a Star Fleet view, which schema/star-fleet-view.schema.json describes.
import type { Schemas } from '../schema';

export type View = Schemas['StarFleetView'];
export type Ship = View['ships'][number];
export type Track = keyof Ship['track_boxes'];
export type WeaponType = Ship['weapons'][number]['type'];
export type Tube = NonNullable<Ship['tubes']>[number];
export type Design = View['designs'][number];
export type GameEvent = View['events'][number];

export const isInPlay = ({ status }: Pick<Ship, 'status'>) =>
  status === 'active' || status === 'crippled';

export const designOf = (view: View, ship: Ship) =>
  view.designs.find(({ name }) => name === ship.design);
