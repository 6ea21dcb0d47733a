// Names for the parts of a Full Thrust view, which schema/full-thrust-view.schema.json describes.
import type { Schemas } from '../schema';

export type View = Schemas['FullThrustView'];
export type Ship = View['ships'][number];
export type System = Ship['systems'][number];
export type SystemType = System['type'];
export type Arc = NonNullable<System['arcs']>[number];
export type Group = View['groups'][number];
export type Site = View['sites'][number];
export type GameEvent = View['events'][number];

/** A point on the table, in mu, with y running toward course 12. */
export type Place = Pick<Ship, 'x' | 'y'>;
