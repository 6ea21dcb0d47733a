// The boundary between the page and one ruleset's way of showing a game and pointing at orders.
//
// A board holds no rules. It draws a view, asks the ruleset's `advise` what is legal and where it
// would lead, and writes the same order text that a player could type. The same board serves a live
// game, a spectator and the sandbox.
import type { ComponentChildren, ComponentType } from 'preact';
import type { Checked, Facts, Passage, Report } from './core/rules';
import type { Box, Point } from './map/geometry';
import type { Schemas } from './schema';

type AnyView = Schemas['View'];

/** The fields that every ruleset's view has. */
export interface CommonView extends Pick<AnyView, 'title' | 'seat' | 'turn' | 'window' | 'result'> {
  seats: Pick<AnyView['seats'][number], 'name' | 'team'>[];
}

/** What one viewer knows at one moment, with the rules' view and report of it. */
export interface Position<View> {
  view: View;
  report: Report;
  facts: Facts;
  /** A later window that the viewer may draft orders for, while they have nothing to play. */
  ahead?: { turn: number; time: string; when: string };
  /** Asks the ruleset's `advise` a question about a draft of orders. Throws if it is refused. */
  advise: <Answer>(question: object, orders?: string) => Answer;
  /** Checks order text. Any `earlier` orders stand wherever `orders` do not replace them. */
  check: (orders: string, earlier?: string) => Checked;
}

/** The orders being written for the open window. */
export interface Draft {
  text: string;
  checked: Checked;
  /** The orders as the rules restate them, one to a line, with no comments. */
  lines: string[];
  /**
   * Removes the `lines` that `isDropped` picks, then adds `orders`, each of which replaces any
   * order for the same unit and mount or kind. The player's comments and faulty lines are kept.
   */
  write: (orders: string, isDropped?: (line: string) => boolean) => void;
}

/** What the page gives a board's `usePlay`. */
export interface PlayProps<View> extends Position<View> {
  /** The viewer's orders. Absent when the open window wants none from them. */
  draft?: Draft;
  /** Moves the map to show all of a box; or a point, unless it is `edge` pixels inside already. */
  lookAt: (place: Point | Box, edge?: number) => void;
  /** Which map is shown, in a game that has several. Absent for the main map. */
  mapId?: string;
  /** Switches to another of the game's maps, or with no id to the main map. */
  showMap: (mapId?: string) => void;
  /** Replays the latest turn on one of the game's maps. */
  replayMap: (mapId: string) => void;
}

/** What a board shows for the open window. */
export interface Play {
  /** SVG that is drawn on the map, in the map's own units. */
  layer: ComponentChildren;
  /** Goes in the orders panel, above the order text and the Ready button. */
  controls: ComponentChildren;
  /** Handles a tap on the map that no piece has taken. */
  onTap?: (point: Point) => void;
  /** One sentence on what to do next, which is shown to a newcomer. */
  hint?: string;
}

/** One short animation in a replay. A turn's clips hold every line of its story, in order. */
export interface Clip {
  heading: string;
  lines: string[];
  /** The point that the map keeps in sight while the clip plays. */
  focus?: Point;
  /** In a game of several maps, which one the clip is on, and the area of it to show. */
  viewport?: { mapId?: string; bounds: Box };
  /** How long the clip plays, in milliseconds, if not for the usual time. */
  duration?: number;
  /** Draws the whole map as it stands when `progress`, from 0 to 1, of the clip has played. */
  draw: (progress: number) => ComponentChildren;
}

/** All that the page needs in order to show one ruleset's games. */
export interface Board<View extends CommonView> {
  /**
   * A Preact hook that gives the map layer and controls. It is remounted for each window and map.
   */
  usePlay: (props: PlayProps<View>) => Play;
  /** The area that the map shows at first. */
  bounds: (view: View, mapId?: string) => Box;
  /** In a game of several maps, the one that a new window opens on, given the one last shown. */
  initialMap?: (position: Position<View>, last?: string) => string | undefined;
  /** The ruler's reading, such as "12.4 mu". */
  measure: (position: Position<View>, from: Point, to: Point, mapId?: string) => string;
  /** The clips from the end of the previous turn to `after`, which may be in mid-turn. */
  clips: (before: Position<View>, after: Position<View>, story: Passage[]) => Clip[];
  /**
   * For a game with fog of war: one turn's clips with the fog lifted. `positions` are the start of
   * the turn, then the end of each of its steps.
   */
  hindsightClips?: (positions: Position<View>[]) => Clip[];
  /** Every record sheet that the viewer may see, fit to print. */
  Records: ComponentType<Position<View>>;
}
