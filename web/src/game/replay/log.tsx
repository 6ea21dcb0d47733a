// The story in words, and the replay's controls.
import { useEffect, useRef } from 'preact/hooks';
import type { Passage } from '../../core/rules';
import { Icon } from '../../ui/icon';
import { Fault } from '../../ui/components';
import type { Reel } from './replay';

export function Passages({ passages }: { passages: Passage[] }) {
  return passages.map(({ heading, lines }) => (
    <section>
      {heading && <h3>{heading}</h3>}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </section>
  ));
}

export function ReelBar({ reel }: { reel: Reel }) {
  if (reel.turns === 0) return null;
  const isBack = reel.place < reel.turns || reel.isPlaying;
  const offersNews = reel.hasNews && !isBack;
  return (
    <div class="reel">
      <button
        type="button"
        class={offersNews ? 'primary' : 'quiet'}
        aria-label={reel.isPlaying ? 'Pause' : offersNews ? undefined : 'Replay'}
        onClick={reel.isPlaying ? reel.pause : reel.play}
      >
        <Icon name={reel.isPlaying ? 'pause' : 'play'} />
        {offersNews && ' Since you last looked'}
      </button>
      <input
        type="range"
        aria-label="Moment of the game"
        aria-valuetext={reel.now?.beat.heading ?? 'Now'}
        min={0}
        max={reel.turns}
        step={0.02}
        value={reel.place}
        onInput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
      />
      {isBack && (
        <button type="button" onClick={reel.stop}>
          <Icon name="skip" /> Now
        </button>
      )}
    </div>
  );
}

export function Log({ reel, briefing }: { reel: Reel; briefing: Passage[] }) {
  const current = useRef<HTMLButtonElement>(null);
  useEffect(
    () => current.current?.scrollIntoView({ block: 'nearest' }),
    [reel.now?.index, reel.turn],
  );
  if (reel.turns === 0) return <Passages passages={briefing} />;
  const turnTo = (turn: number) => reel.seek(turn - 0.001);
  return (
    <>
      <div class="row log-turns">
        <button type="button" disabled={reel.turn <= 1} onClick={() => turnTo(reel.turn - 1)}>
          Earlier
        </button>
        <strong>{reel.turnName}</strong>
        <button
          type="button"
          disabled={reel.turn >= reel.turns}
          onClick={() => turnTo(reel.turn + 1)}
        >
          Later
        </button>
      </div>
      <Fault text={reel.fault} />
      {reel.beats?.map(({ heading, lines }, index, all) => {
        const isCurrent = index === reel.now?.index;
        const earlier = all
          .slice(0, index)
          .filter((each) => each.lines.length > 0)
          .at(-1);
        return (
          lines.length > 0 && (
            <>
              {heading !== earlier?.heading && <h3>{heading}</h3>}
              <button
                type="button"
                class="log-line"
                ref={isCurrent ? current : null}
                aria-current={isCurrent}
                onClick={() => reel.showBeat(index)}
              >
                {lines.map((line) => (
                  <span class={line.startsWith(' ') ? 'under' : ''}>{line}</span>
                ))}
              </button>
            </>
          )
        );
      })}
      <details>
        <summary>Briefing</summary>
        <Passages passages={briefing} />
      </details>
    </>
  );
}
