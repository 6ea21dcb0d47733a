// The replay's state: its position among a game's turns and their clips, and playback.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board, Clip, CommonView, Position } from '../../board';
import type { Passage } from '../../core/rules';
import { capitalised } from '../../core/words';
import { useAsyncValue, useStored } from '../../ui/hooks';

/** The past turns that a replay runs through: a live game's, a sandbox's, or those of hindsight. */
export interface GameHistory {
  /** The storage key for how much of the story the viewer has seen. */
  key: string;
  /** Whether the replay opens at its beginning, however much has been seen. */
  isFromStart?: boolean;
  /** A value that changes whenever past turns do, as after a rollback. */
  version: string;
  /** Whether what has happened can be undone, and so happen again. */
  mayGoBack?: boolean;
  turns: number;
  /** The number of the first turn, if it is not 1. */
  firstTurn?: number;
  turnWord: string;
  positionAt: (turn: number) => Promise<Position<CommonView>>;
  /** Makes a turn's clips, where there is more to show than the position at its end holds. */
  clipsOf?: (turn: number) => Clip[];
}

/** How much of the story the viewer has been shown. It is stored in the browser. */
interface Seen {
  turn: number;
  /**
   * The number of lines seen under each heading, since a later story may leave out earlier ones.
   */
  told?: LineCounts;
}

type LineCounts = Record<string, number>;

/** Where playback stands. */
interface Cursor {
  turn: number;
  /** How far through the turn, from 0 to 1. */
  share?: number;
  /** The lines that have been seen already, which playback skips. */
  told?: LineCounts;
  /** Limits playback to the clips on one map. */
  mapId?: string;
  isPlaying: boolean;
}

export interface Replay {
  turns: number;
  /** The turn whose story is shown. `clips` are that turn's, once they have loaded. */
  turn: number;
  turnName: string;
  clips?: Clip[];
  fault?: string;
  /** The clip that is on screen. Absent while the map shows the present. */
  now?: { index: number; clip: Clip; progress: number };
  /** The slider's position, from 0 to `turns`. */
  place: number;
  isPlaying: boolean;
  hasUnseen: boolean;
  seek: (place: number) => void;
  showClip: (index: number) => void;
  play: () => void;
  replayMap: (mapId: string) => void;
  pause: () => void;
  stop: () => void;
}

const USUAL_DURATION = 1400;
// Added before rounding down, so that the very start of a clip is not taken for the one before.
const EPSILON = 1e-9;

const countLines = (passages: { lines: string[] }[]) =>
  passages.flatMap(({ lines }) => lines).length;

function lineCountsOf(story: Passage[]): LineCounts {
  const told: LineCounts = {};
  for (const { heading, lines } of story) told[heading] = (told[heading] ?? 0) + lines.length;
  return told;
}

/** For each line of a story, whether the viewer has yet to see it. */
function unseenLines(story: Passage[], told: LineCounts = {}): boolean[] {
  const left = new Map(Object.entries(told));
  return story.flatMap(({ heading, lines }) => {
    const old = left.get(heading) ?? 0;
    left.set(heading, old - lines.length);
    return lines.map((_, index) => index >= old);
  });
}

const mayAnimate = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The index of the first clip from `first` on that is unseen; or else one past the last. */
function nextUnseenClip(clips: Clip[], unseen: boolean[], first: number): number {
  let line = countLines(clips.slice(0, first));
  if (unseen[line] !== false) return first;
  const found = clips.slice(first)
    .findIndex(({ lines }) => unseen.slice(line, line += lines.length).includes(true));
  return found < 0 ? clips.length : first + found;
}

export function useReplay(
  board: Board<CommonView>,
  history: GameHistory,
  present: Position<CommonView>,
): Replay {
  const { turns } = history;
  const { story } = present.report;
  const [kept, setSeen] = useStored<Seen | undefined>(history.key, undefined);
  const earlier = kept?.turn === turns && !history.mayGoBack ? kept.told : {};
  const latest: Seen = { turn: turns, told: { ...earlier, ...lineCountsOf(story) } };
  const [cursor, setCursor] = useState<Cursor | undefined>(
    history.isFromStart ? { turn: 1, share: 0, isPlaying: mayAnimate() } : undefined,
  );
  const turn = Math.min(cursor?.turn ?? turns, turns);
  const { value: loaded, fault } = useAsyncValue(async () => {
    const after = await history.positionAt(turn);
    const before = await history.positionAt(Math.max(0, turn - 1));
    const makeClips = () =>
      history.clipsOf?.(turn) ?? board.clips(before, after, after.report.story);
    return { turn, present, story: after.report.story, clips: turn === 0 ? [] : makeClips() };
  }, [turn, history.version, present]);
  const clips = loaded?.turn === turn && loaded.present === present ? loaded.clips : undefined;

  // A newcomer to a long game starts from its last turn, and so does one whose game was set back.
  const seen: Seen = kept && kept.turn <= turns ? kept : { turn: turns };
  const hasUnseen = turns > 0
    && (seen.turn < turns || unseenLines(story, seen.told).includes(true));
  const fromSeen: Cursor = {
    turn: Math.max(1, seen.turn),
    told: seen.turn ? seen.told : undefined,
    isPlaying: true,
  };
  const stop = () => {
    setCursor(undefined);
    setSeen(latest);
  };
  useEffect(() => {
    if (!hasUnseen) return setSeen(latest);
    if (!cursor && mayAnimate()) setCursor(fromSeen);
  }, [present]);

  const count = clips?.length ?? 0;
  const isWatched = ({ viewport }: Clip) => !cursor?.mapId || viewport?.mapId === cursor.mapId;
  const wanted = cursor?.share ?? Math.max(0, clips?.findIndex(isWatched) ?? 0) / (count || 1);
  const reached = Math.floor(wanted * count + EPSILON);
  const unseen = cursor?.told && loaded && clips
    ? nextUnseenClip(clips, unseenLines(loaded.story, cursor.told), reached)
    : reached;
  const share = unseen > reached ? unseen / count : wanted;
  const index = Math.min(count - 1, unseen);
  const clip = cursor && clips?.[index];
  // A layout effect, since a plain effect's frame could still run after the player has stopped.
  useLayoutEffect(() => {
    if (!cursor?.isPlaying || !clips) return;
    if (share >= 1 || !clip || !isWatched(clip)) {
      return turn < turns ? setCursor({ turn: turn + 1, share: 0, isPlaying: true }) : stop();
    }
    const began = performance.now();
    const frame = requestAnimationFrame(() => {
      // A tab that was out of sight goes on from where it was.
      const passed = Math.min(100, performance.now() - began);
      setCursor({
        turn,
        mapId: cursor.mapId,
        told: cursor.told,
        isPlaying: true,
        share: share + passed / (clip.duration ?? USUAL_DURATION) / count,
      });
    });
    return () => cancelAnimationFrame(frame);
  }, [cursor, clips]);

  // While the next turn loads, keep the last clip, or the present would flash up between them.
  const now = useRef<Replay['now']>();
  if (!cursor || clips || fault) {
    const progress = Math.min(1, Math.max(0, share * count - index));
    now.current = clip && { index, clip, progress };
  }

  return {
    turns,
    turn,
    turnName: `${capitalised(history.turnWord)} ${turn - 1 + (history.firstTurn ?? 1)}`,
    clips,
    fault,
    now: now.current,
    place: cursor ? turn - 1 + Math.min(1, share) : turns,
    isPlaying: cursor?.isPlaying ?? false,
    hasUnseen,
    seek(place) {
      if (place >= turns) stop();
      else setCursor({ turn: Math.floor(place) + 1, share: place % 1, isPlaying: false });
    },
    showClip: (chosen) => setCursor({ turn, share: (chosen + 0.999) / count, isPlaying: false }),
    play: () =>
      setCursor(
        cursor
          ? { ...cursor, isPlaying: true }
          : hasUnseen
            ? fromSeen
            : { turn, share: 0, isPlaying: true },
      ),
    replayMap: (mapId) => setCursor({ turn: turns, mapId, isPlaying: true }),
    pause: () => setCursor({ turn, share, isPlaying: false }),
    stop,
  };
}
