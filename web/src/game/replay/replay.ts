// The replay: where it stands among a game's turns and their beats, and playing it on.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Beat, Board, CommonView, Position } from '../../board';
import type { Passage } from '../../core/rules';
import { capitalised } from '../../core/words';
import { useKept, useLoaded } from '../../ui/hooks';

export interface History {
  /** Where how much has been seen is kept. */
  key: string;
  /** Whether it opens at its beginning, however much has been seen. */
  isFromStart?: boolean;
  /** Changes whenever the past does. */
  edition: string;
  /** Whether what has happened can be undone, and so happen again. */
  mayGoBack?: boolean;
  turns: number;
  /** What its first turn is called, if not 1. */
  firstTurn?: number;
  turnWord: string;
  positionAt: (turn: number) => Promise<Position<CommonView>>;
  /** If it has more to tell of a turn than the position at its end does. */
  beatsOf?: (turn: number) => Beat[];
}

/** How much of the story the viewer has been shown. */
interface Seen {
  turn: number;
  /** How many lines under each heading, since a later story may leave out what an earlier told. */
  told?: Told;
}

type Told = Record<string, number>;

interface Cursor {
  turn: number;
  /** How far through the turn, from 0 to 1. */
  share?: number;
  /** Which of its lines to pass over. */
  told?: Told;
  /** Keeps it to the beats on one map. */
  theatre?: string;
  isPlaying: boolean;
}

export interface Reel {
  turns: number;
  /** The turn whose story is shown, and its beats once they have loaded. */
  turn: number;
  turnName: string;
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
  watch: (theatre: string) => void;
  pause: () => void;
  stop: () => void;
}

const USUAL_DURATION = 1400;
// Or a share that starts a beat could be rounded down into the one before.
const TRIFLE = 1e-9;

const countLines = (passages: { lines: string[] }[]) =>
  passages.flatMap(({ lines }) => lines).length;

function toldIn(story: Passage[]): Told {
  const told: Told = {};
  for (const { heading, lines } of story) told[heading] = (told[heading] ?? 0) + lines.length;
  return told;
}

/** For each line of a story, whether it is yet to be told. */
function newsIn(story: Passage[], told: Told = {}): boolean[] {
  const left = new Map(Object.entries(told));
  return story.flatMap(({ heading, lines }) => {
    const old = left.get(heading) ?? 0;
    left.set(heading, old - lines.length);
    return lines.map((_, index) => index >= old);
  });
}

const mayMove = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The first beat from `first` on that is not old news; or else one past the last. */
function nextNews(beats: Beat[], news: boolean[], first: number): number {
  let line = countLines(beats.slice(0, first));
  if (news[line] !== false) return first;
  const found = beats.slice(first)
    .findIndex(({ lines }) => news.slice(line, line += lines.length).includes(true));
  return found < 0 ? beats.length : first + found;
}

export function useReel(
  board: Board<CommonView>,
  history: History,
  present: Position<CommonView>,
): Reel {
  const { turns } = history;
  const { story } = present.report;
  const [kept, setSeen] = useKept<Seen | undefined>(history.key, undefined);
  const earlier = kept?.turn === turns && !history.mayGoBack ? kept.told : {};
  const latest: Seen = { turn: turns, told: { ...earlier, ...toldIn(story) } };
  const [cursor, setCursor] = useState<Cursor | undefined>(
    history.isFromStart ? { turn: 1, share: 0, isPlaying: mayMove() } : undefined,
  );
  const turn = Math.min(cursor?.turn ?? turns, turns);
  const { value: loaded, fault } = useLoaded(async () => {
    const after = await history.positionAt(turn);
    const before = await history.positionAt(Math.max(0, turn - 1));
    const tell = () => history.beatsOf?.(turn) ?? board.beats(before, after, after.report.story);
    return { turn, present, story: after.report.story, beats: turn === 0 ? [] : tell() };
  }, [turn, history.edition, present]);
  const beats = loaded?.turn === turn && loaded.present === present ? loaded.beats : undefined;

  // A newcomer to a long game starts from its last turn, and so does one whose game was set back.
  const seen: Seen = kept && kept.turn <= turns ? kept : { turn: turns };
  const hasNews = turns > 0 && (seen.turn < turns || newsIn(story, seen.told).includes(true));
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
    if (!hasNews) return setSeen(latest);
    if (!cursor && mayMove()) setCursor(fromSeen);
  }, [present]);

  const count = beats?.length ?? 0;
  const isWatched = ({ setting }: Beat) => !cursor?.theatre || setting?.theatre === cursor.theatre;
  const wanted = cursor?.share ?? Math.max(0, beats?.findIndex(isWatched) ?? 0) / (count || 1);
  const reached = Math.floor(wanted * count + TRIFLE);
  const news = cursor?.told && loaded && beats
    ? nextNews(beats, newsIn(loaded.story, cursor.told), reached)
    : reached;
  const share = news > reached ? news / count : wanted;
  const index = Math.min(count - 1, news);
  const beat = cursor && beats?.[index];
  // Not a plain effect, whose frame could still run after the player has stopped it.
  useLayoutEffect(() => {
    if (!cursor?.isPlaying || !beats) return;
    if (share >= 1 || !beat || !isWatched(beat)) {
      return turn < turns ? setCursor({ turn: turn + 1, share: 0, isPlaying: true }) : stop();
    }
    const began = performance.now();
    const frame = requestAnimationFrame(() => {
      // A tab that was out of sight goes on from where it was.
      const passed = Math.min(100, performance.now() - began);
      setCursor({
        turn,
        theatre: cursor.theatre,
        told: cursor.told,
        isPlaying: true,
        share: share + passed / (beat.duration ?? USUAL_DURATION) / count,
      });
    });
    return () => cancelAnimationFrame(frame);
  }, [cursor, beats]);

  // While the next turn loads, the last beat stays, or the present would flash up between them.
  const now = useRef<Reel['now']>();
  if (!cursor || beats || fault) {
    const progress = Math.min(1, Math.max(0, share * count - index));
    now.current = beat && { index, beat, progress };
  }

  return {
    turns,
    turn,
    turnName: `${capitalised(history.turnWord)} ${turn - 1 + (history.firstTurn ?? 1)}`,
    beats,
    fault,
    now: now.current,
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
    watch: (theatre) => setCursor({ turn: turns, theatre, isPlaying: true }),
    pause: () => setCursor({ turn, share, isPlaying: false }),
    stop,
  };
}
