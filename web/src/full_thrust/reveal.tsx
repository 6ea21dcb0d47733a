// The card that turns counters over, for a player who has just defended against them.
import { useState } from 'preact/hooks';
import type { Report } from '../core/rules';
import type { Answers, Marker } from './advice';
import { loadText, TurningCounter } from './map/counter';
import { Token } from './orders/defences';
import { REVEAL_EVENTS } from './replay/changes';
import type { View } from './view';

/** The counters that were turned over in the last step. None, once guns have fired since. */
export function justRevealed(view: View, { markers }: Answers['replay']): Marker[] {
  const fresh = view.window === 'fire' || view.events.every(({ type }) => type !== 'fire');
  return fresh ? markers.filter(({ counter, load }) => counter && load) : [];
}

interface RevealProps {
  view: View;
  report: Report;
  replay: Answers['replay'];
  counters: Marker[];
}

export function RevealCard({ view, report, replay, counters }: RevealProps) {
  const [isPutAway, setPutAway] = useState(false);
  if (isPutAway) return null;
  const lines = report.story.flatMap((passage) => passage.lines);
  const first = view.events.findIndex(({ type }) => REVEAL_EVENTS.includes(type));
  const outcome = replay.sources.flatMap((source, index) =>
    source > first && view.events[source]?.type !== 'reveal' ? lines[index] ?? [] : []);
  return (
    <section class="card ft-reveal" aria-label="Counters turned over">
      <button type="button" class="quiet" aria-label="Put away" onClick={() => setPutAway(true)}>
        ×
      </button>
      {counters.map((counter) => (
        <div key={counter.id} class="ft-told">
          <Token view={view} seat={counter.seat}>
            <TurningCounter load={counter.load ?? ''} />
          </Token>
          <span>
            <span class="faint">{counter.id}, from {counter.from}</span><br />
            <b class="ft-late ft-verdict">{loadText(counter)}</b>
          </span>
        </div>
      ))}
      {outcome.length > 0 && (
        <details class="ft-late">
          <summary>What came of it</summary>
          {outcome.map((line, index) => <p key={index} class="faint">{line}</p>)}
        </details>
      )}
    </section>
  );
}
