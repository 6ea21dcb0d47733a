// The boundary between the page and one ruleset's way of showing a game and pointing at orders.
//
// A board holds no rules. It draws a view, asks the ruleset's `advise` what is legal and where it
// would lead, and writes the same order text that a player could type. The same board serves a live
// game, a spectator and the sandbox.
import type { ComponentChildren, ComponentType } from 'preact';
import type { Checked, Facts, Passage, Report } from './core/rules';
import type { Box, Point } from './map/geometry';

/** What every ruleset's view has. */
export interface CommonView {
  title: string;
  seat: string | null;
  turn: number;
  window: string | null;
  result: { text: string; winners: string[] } | null;
  seats: { name: string; team: string }[];
}

/** One viewer's facts at one moment, and what the rules make of them. */
export interface Position<View> {
  view: View;
  report: Report;
  facts: Facts;
  /** The later window that the viewer, with nothing to play meanwhile, may write orders for. */
  ahead?: { turn: number; time: string; when: string };
  /** Puts a question to the ruleset's `advise`, about these orders. Throws if it is refused. */
  advise: <Answer>(question: object, orders?: string) => Answer;
  /** `earlier` orders stand wherever these do not replace them. */
  check: (orders: string, earlier?: string) => Checked;
}

/** The orders being written for the open window. */
export interface Draft {
  text: string;
  checked: Checked;
  /** The orders as the rules restate them, one to a line, with no comments. */
  lines: string[];
  /**
   * Drops the `lines` that `isDropped` picks, then adds orders in place of any for the same unit
   * and mount or kind. Comments and lines that the player is still mending are kept.
   */
  write: (orders: string, isDropped?: (line: string) => boolean) => void;
}

export interface PlayProps<View> extends Position<View> {
  /** Absent when nothing is wanted of this viewer. */
  draft?: Draft;
  /** Brings all of a box into sight; or a point, unless it is `edge` pixels inside already. */
  lookAt: (place: Point | Box, edge?: number) => void;
  /** Which of the game's maps is shown, if not its main one; and the way to another. */
  mapId?: string;
  showMap: (mapId?: string) => void;
  /** Plays what last happened in a theatre. */
  replayMap: (mapId: string) => void;
}

export interface Play {
  /** Drawn inside the chart, in the chart's own units. */
  layer: ComponentChildren;
  /** Goes in the orders panel, above the order text and the Ready button. */
  controls: ComponentChildren;
  /** For a tap on the chart that no piece has stopped. */
  onTap?: (point: Point) => void;
  /** One sentence on what to do next, which is shown to a newcomer. */
  hint?: string;
}

/** One moment of a replay. Together a turn's beats hold every line of its story, in order. */
export interface Clip {
  heading: string;
  lines: string[];
  /** Where it happens. */
  focus?: Point;
  /** In a game of several maps, which one it is on, and how much of that to show. */
  viewport?: { mapId?: string; bounds: Box };
  /** In milliseconds, if it deserves more or less than usual. */
  duration?: number;
  /** The whole chart as it stands, `progress` of the way from 0 to 1 through this beat. */
  draw: (progress: number) => ComponentChildren;
}

export interface Board<View extends CommonView> {
  /** A hook. It is started afresh for each window and each theatre. */
  usePlay: (props: PlayProps<View>) => Play;
  /** What the chart first shows. */
  bounds: (view: View, mapId?: string) => Box;
  /** For a game of several maps: the one to open a window on, given the one last shown. */
  initialMap?: (position: Position<View>, last?: string) => string | undefined;
  /** The ruler's reading, such as "12.4 mu". */
  measure: (position: Position<View>, from: Point, to: Point, mapId?: string) => string;
  /** From the end of the turn before to `after`, which may be in the middle of its turn. */
  clips: (before: Position<View>, after: Position<View>, story: Passage[]) => Clip[];
  /** For a fogged game: a turn in hindsight, from its start through the end of each moment. */
  hindsightClips?: (positions: Position<View>[]) => Clip[];
  /** Every record sheet that the viewer may see, fit to print. */
  Records: ComponentType<Position<View>>;
}
