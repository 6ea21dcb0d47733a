// The replay: where it stands among a game's turns and their beats, and playing it on.
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Beat, Board, CommonView, Position } from '../board';
import { useKept, useLoaded } from '../ui/hooks';

export interface History {
  /** Where how much has been seen is kept. */
  key: string;
  /** Changes whenever the past does. */
  edition: string;
  turns: number;
  /** What its first turn is called, if not 1. */
  firstTurn?: number;
  positionAt: (turn: number) => Promise<Position<CommonView>>;
}

/** How much of the story the viewer has been shown. */
interface Seen {
  turn: number;
  lines: number;
}

interface Cursor {
  turn: number;
  /** How far through the turn, from 0 to 1; or how many of its lines to pass over. */
  share?: number;
  lines?: number;
  isPlaying: boolean;
}

export interface Reel {
  turns: number;
  /** The turn whose story is shown, and its beats once they have loaded. */
  turn: number;
  turnName: number;
  beats?: Beat[];
  fault?: string;
  /** Absent while the map shows the present. */
  now?: { index: number; beat: Beat; progress: number };
  /** From 0 to `turns`. */
  place: number;
  isPlaying: boolean;
  hasNews: boolean;
  seek: (place: number) => void;
  showBeat: (index: number) => void;
  play: () => void;
  pause: () => void;
  stop: () => void;
}

const USUAL_DURATION = 1400;

const countLines = (passages: { lines: string[] }[]) =>
  passages.flatMap(({ lines }) => lines).length;

function shareAfter(beats: Beat[], lines: number): number {
  const index = beats.findIndex((_, each) => countLines(beats.slice(0, each + 1)) > lines);
  return index < 0 ? 1 : lines === 0 ? 0 : index / beats.length;
}

export function useReel(
  board: Board<CommonView>,
  history: History,
  present: Position<CommonView>,
): Reel {
  const { turns } = history;
  const latest: Seen = { turn: turns, lines: countLines(present.report.story) };
  const [kept, setSeen] = useKept<Seen | undefined>(history.key, undefined);
  const [cursor, setCursor] = useState<Cursor>();
  const turn = Math.min(cursor?.turn ?? turns, turns);
  const { value: loaded, fault } = useLoaded(async () => {
    const after = await history.positionAt(turn);
    const before = await history.positionAt(Math.max(0, turn - 1));
    return {
      turn,
      present,
      beats: turn === 0 ? [] : board.beats(before, after, after.report.story),
    };
  }, [turn, history.edition, present]);
  const beats = loaded?.turn === turn && loaded.present === present ? loaded.beats : undefined;

  // A newcomer to a long game starts from its last turn, and so does one whose game was set back.
  const seen = kept && kept.turn <= turns ? kept : { turn: turns, lines: 0 };
  const hasNews = turns > 0 && (seen.turn < turns || seen.lines < latest.lines);
  const fromSeen: Cursor = {
    turn: Math.max(1, seen.turn),
    lines: seen.turn ? seen.lines : 0,
    isPlaying: true,
  };
  const stop = () => {
    setCursor(undefined);
    setSeen(latest);
  };
  useEffect(() => {
    if (!hasNews) return setSeen(latest);
    if (!cursor && !matchMedia('(prefers-reduced-motion: reduce)').matches) setCursor(fromSeen);
  }, [present]);

  const share = cursor?.share ?? shareAfter(beats ?? [], cursor?.lines ?? 0);
  const count = beats?.length ?? 0;
  const index = Math.min(count - 1, Math.floor(share * count));
  const beat = cursor && beats?.[index];
  // Not a plain effect, whose frame could still run after the player has stopped it.
  useLayoutEffect(() => {
    if (!cursor?.isPlaying || !beats) return;
    if (share >= 1 || !beat) {
      return turn < turns ? setCursor({ turn: turn + 1, share: 0, isPlaying: true }) : stop();
    }
    const began = performance.now();
    const frame = requestAnimationFrame(() => {
      // A tab that was out of sight goes on from where it was.
      const passed = Math.min(100, performance.now() - began);
      setCursor({
        turn,
        isPlaying: true,
        share: share + passed / (beat.duration ?? USUAL_DURATION) / count,
      });
    });
    return () => cancelAnimationFrame(frame);
  }, [cursor, beats]);

  return {
    turns,
    turn,
    turnName: turn - 1 + (history.firstTurn ?? 1),
    beats,
    fault,
    now: beat && { index, beat, progress: Math.min(1, share * count - index) },
    place: cursor ? turn - 1 + Math.min(1, share) : turns,
    isPlaying: cursor?.isPlaying ?? false,
    hasNews,
    seek(place) {
      if (place >= turns) stop();
      else setCursor({ turn: Math.floor(place) + 1, share: place % 1, isPlaying: false });
    },
    showBeat: (chosen) => setCursor({ turn, share: (chosen + 0.999) / count, isPlaying: false }),
    play: () =>
      setCursor(
        cursor
          ? { ...cursor, isPlaying: true }
          : hasNews
            ? fromSeen
            : { turn, share: 0, isPlaying: true },
      ),
    pause: () => setCursor({ turn, share, isPlaying: false }),
    stop,
  };
}
